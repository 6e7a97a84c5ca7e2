/** The switches for dice, effects and weather, and the loading of the first two on demand. */
import type { EventView } from "../../connection";
import { remembered } from "../../ui/remembered";
import { reducedMotion } from "../frames";

export const switches = {
  dice: remembered("dice", "on"),
  effects: remembered("effects", "on"),
  weather: remembered("weather", "on"),
};
/** A stream has no menu, so its address may say `off=dice,weather`. */
const off = new URLSearchParams(location.search).get("off") ?? "";

export const isOn = (what: keyof typeof switches) =>
  switches[what].value === "on" && !off.includes(what);

let loaded: typeof import("../effects") | undefined;

/** Draws a die as a solid, once that code is here and unless dice are switched off. */
export const solidDie = () => (isOn("dice") && !reducedMotion.matches ? loaded?.drawSolid : null);

/** Adds an event's dice and effects to what the board shows of it. */
export async function enliven(event: EventView, hurry: number): Promise<void> {
  const dice = isOn("dice") && event.roll;
  const effects = isOn("effects") && ["action", "burst", "damage", "healing"].includes(event.type);
  if (reducedMotion.matches || !(dice || effects)) return;
  // Play goes on without them if the line is down.
  loaded ??= await import("../effects").catch(() => undefined);
  if (dice) loaded?.throwDice(event);
  if (effects) loaded?.showEffect(event, hurry);
}
