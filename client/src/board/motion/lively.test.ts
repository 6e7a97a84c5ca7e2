import { expect, test, vi } from "vitest";
import type { EventView } from "../../connection";

const shown: string[] = [];
vi.stubGlobal("location", { search: "" });
vi.mock("../../ui/remembered", () => ({ remembered: (_: string, value: string) => ({ value }) }));
vi.mock("../frames", () => ({ reducedMotion: { matches: false } }));
vi.mock("../effects", () => ({
  throwDice: () => shown.push("dice"),
  showEffect: () => shown.push("effects"),
}));
const { enliven, switches } = await import("./lively");

const WOUND: EventView = { type: "damage", text: "", roll: { dice: [] } };

test.each([
  ["on", "on", ["dice", "effects"]],
  ["off", "on", ["effects"]],
  ["on", "off", ["dice"]],
  ["off", "off", []],
])("with dice %s and effects %s, a wound shows %j", async (dice, effects, wanted) => {
  shown.length = 0;
  switches.dice.value = dice;
  switches.effects.value = effects;
  await enliven(WOUND, 1);
  expect(shown).toEqual(wanted);
});
