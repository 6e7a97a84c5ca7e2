import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Cells } from "./cells";

function chunkWith(x: number, y: number): string {
  const bytes = new Uint8Array(512);
  bytes[y * 8 + (x >> 3)] = 0x80 >> (x & 7);
  return deflateSync(bytes).toString("base64");
}

const WEST = { left: 0, top: 0, right: 8, bottom: 8 };
const EAST = { left: 8, top: 0, right: 16, bottom: 8 };

test("a fingerprint changes only where the mask did", () => {
  const cells = new Cells([12, 8]);
  cells.update({ "0,0": chunkWith(9, 16) });
  const west = cells.fingerprint(WEST);
  expect(west).not.toBe(0);
  expect(cells.fingerprint(EAST)).toBe(0);
  expect(cells.bounds()).toEqual({ left: 9 / 8, top: 2, right: 10 / 8, bottom: 17 / 8 });

  expect(cells.update({ "0,0": chunkWith(9, 16), "1,0": chunkWith(0, 0) })).toEqual([[64, 0]]);
  expect(cells.fingerprint(WEST)).toBe(west);
  expect(cells.fingerprint(EAST)).not.toBe(0);
});

test("an undo forgets what was explored", () => {
  const cells = new Cells([8, 8]);
  cells.update({ "0,0": chunkWith(3, 3) });
  cells.update({});
  expect(cells.bounds()).toBeNull();
});
