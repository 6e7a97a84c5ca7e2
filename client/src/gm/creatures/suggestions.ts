/** The names that the campaign's system offers the GM. Any other may be typed. */
import { manifest } from "../../connection";
import { capital } from "../../ui/words";

export const givable = () => manifest.value?.conditions.filter((one) => one.givable) ?? [];

/** Otherwise an effect is only a name, and no modifier is offered. */
export const appliesEffects = () => manifest.value?.applies_effects ?? false;

export const damageTypes = () => manifest.value?.damage_types ?? [];

export function abilities(kind: "check" | "save"): string[] {
  return (manifest.value?.[`${kind}s`] ?? []).map(capital);
}
