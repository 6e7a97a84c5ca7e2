import { expect, test } from "vitest";
import { patched } from "./patch";

test("a patch leaves the old document alone and shares what it does not touch", () => {
  const before = { creatures: { a: { at: [0, 0] }, b: { at: [5, 5] } }, walls: [{ kind: "wall" }] };
  const copy = structuredClone(before);
  const after = patched(before, [{ op: "replace", path: "/creatures/a/at/0", value: 3 }]);
  expect(after.creatures.a.at).toEqual([3, 0]);
  expect(before).toEqual(copy);
  expect(after.creatures.b).toBe(before.creatures.b);
  expect(after.walls).toBe(before.walls);
});

test("list operations apply in order", () => {
  const patch = [
    { op: "remove", path: "/1" },
    { op: "add", path: "/0", value: ["x"] },
    { op: "add", path: "/-", value: "z" },
    { op: "replace", path: "/2", value: "y" },
  ];
  expect(patched(["a", "b", "c"], patch)).toEqual([["x"], "a", "y", "z"]);
});

test("any id is only a key", () => {
  const patch = ["/a~1b~01", "/__proto__", "/"].map((path) => ({
    op: "add",
    path,
    value: { n: 1 },
  }));
  const after = patched({}, [...patch, { op: "replace", path: "/__proto__/n", value: 2 }]);
  expect(Object.entries(after)).toEqual([
    ["a/b~1", { n: 1 }],
    ["__proto__", { n: 2 }],
    ["", { n: 1 }],
  ]);
  expect(Object.getPrototypeOf(after)).toBe(Object.prototype);
});

test("the whole document can be replaced, but nothing can go below what is missing", () => {
  expect(patched({ a: 1 }, [{ op: "replace", path: "", value: { b: 2 } }])).toEqual({ b: 2 });
  expect(() => patched({}, [{ op: "add", path: "/a/b", value: 1 }])).toThrow("/a/b");
});
