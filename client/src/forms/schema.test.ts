import { expect, test } from "vitest";
import { phrasesOf } from "./phrases";
import { expanded, fieldsOf, type Schema } from "./schema";
import { blank, withEffects } from "./values";

const PET = { $ref: "#/$defs/Pet" };
/** As msgspec describes a sheet that declares nothing, and of which one part holds itself. */
const sheet = expanded({
  properties: {
    hit_dice: { type: "integer", default: 1 },
    mood: { enum: ["calm", "wild"], default: "calm" },
    sworn: { type: "boolean", default: false },
    skills: { type: "object", additionalProperties: { type: "integer" }, default: {} },
    pet: { anyOf: [{ type: "null" }, PET], default: null },
  },
  $defs: {
    Pet: {
      title: "Pet",
      description: "For programmers.",
      properties: { name: { type: "string" }, young: { type: "array", items: PET, default: [] } },
      required: ["name"],
    },
  },
});

test("a field that declares nothing is titled by its name", () => {
  const titles = fieldsOf(sheet).map(([, { title }]) => title);
  expect(titles).toEqual(["Hit dice", "Mood", "Sworn", "Skills", "Pet"]);
  expect(sheet.properties?.pet).toMatchObject({ nullable: true });
  expect(sheet.properties?.pet?.description).toBeUndefined();
});

test("a record may hold its own kind", () => {
  const young = sheet.properties?.pet?.properties?.young?.items as Schema;
  expect(blank(young)).toEqual({ name: "" });
});

test("only what is unusual is said", () => {
  expect(phrasesOf(sheet, {})).toEqual([]);
  const values = { hit_dice: 3, mood: "wild", sworn: true, skills: { lore: -1, ride: 0 } };
  expect(phrasesOf(sheet, values)).toEqual(["Hit dice 3", "Mood: Wild", "Sworn", "Lore −1"]);
});

test("a list within a phrase is set apart, and a bare zero is left out", () => {
  const change = {
    properties: {
      by: { type: "integer", default: 0, "x-fact": "{+}" },
      on: { type: "string", "x-fact": "to {}" },
    },
  };
  const effect = {
    properties: { name: { type: "string", "x-fact": "{}" }, changes: { items: change } },
  };
  const changes = [{ on: "hit" }, { by: 2, on: "AC" }];
  const said = phrasesOf({ properties: { effect } }, { effect: { name: "Bold", changes } });
  expect(said).toEqual(["Bold (to hit, +2 to AC)"]);
});

test("a field that stops applying is cleared, and one that never applied is kept", () => {
  const record: Schema = {
    properties: { area: {}, lays: { "x-when": { area: true } }, name: {} },
  };
  const cleared = withEffects(record, { area: 1, lays: "s" }, { area: undefined });
  expect(cleared).toStrictEqual({ area: undefined, lays: undefined });
  expect(withEffects(record, { lays: "s" }, { name: "x" })).toStrictEqual({ name: "x" });
});
