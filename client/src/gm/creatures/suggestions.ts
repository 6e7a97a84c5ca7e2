/** The names that the campaign's system offers the GM. Any other may be typed. */
import { manifest } from "../../connection";
import { systemClient } from "../../systems";
import { capital } from "../../ui/words";

export const givable = () => manifest.value?.conditions.filter((one) => one.givable) ?? [];

/** Otherwise an effect is only a name, and no modifier is offered. */
export const appliesEffects = () => manifest.value?.applies_effects ?? false;

export const damageTypes = () => manifest.value?.damage_types ?? [];

export function abilities(kind: "check" | "save"): string[] {
  const own = systemClient.value?.rolls?.().map(({ name }) => name);
  return own ?? (manifest.value?.[`${kind}s`] ?? []).map(capital);
}

/** False where the roll's own formula says whether it passes. */
export function takesDc(typed: string): boolean {
  const wanted = typed.trim().toLowerCase();
  const rolls = systemClient.value?.rolls?.() ?? [];
  return !rolls.some(({ name, judgesItself }) => judgesItself && name.toLowerCase() === wanted);
}
