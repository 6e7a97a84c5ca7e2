/** A region in words. */
import type { Region } from "../../connection";
import { systemClient } from "../../systems";
import { counted, listed } from "../../ui/words";
import { otherScenes } from "./presets";

export const WHO = { heroes: "a hero", foes: "a foe", anybody: "anybody" } as const;

export const RESTS = { short_rest: "a short rest", long_rest: "a long rest" } as const;

export type Outcome = NonNullable<Region["outcomes"]>[number];

function outcomeWords(outcome: Outcome): string {
  if (outcome.do === "effect") return `apply ${outcome.effect.name}`;
  if (outcome.do === "heal") return `heal ${outcome.dice}`;
  return `deal ${outcome.dice} ${outcome.damage_type ?? ""}`.trim();
}

export function sentence(region: Region): string {
  const { who = "heroes", stop, wait, text, doors, reveal, save, outcomes, leads_to } = region;
  const scene = otherScenes().find(({ id }) => id === leads_to?.scene);
  const clauses = [
    stop && "stop them",
    wait && "wait for your word",
    text && "show text",
    doors?.length && `open ${counted(doors.length, "door")}`,
    reveal?.length && `reveal ${counted(reveal.length, "creature")}`,
    save && `roll a ${save.ability} save of ${save.dc}`,
    ...(outcomes ?? []).map(outcomeWords),
    region.rest && `give ${RESTS[region.rest]}`,
    region.milestone && `award ${systemClient.value?.milestone ?? "level"} ${region.milestone}`,
    leads_to && `lead to ${scene?.name ?? "a scene that is gone"}`,
  ].filter((clause) => typeof clause === "string" && clause !== "") as string[];
  const enters = region.once ? "first enters" : "enters";
  return `When ${WHO[who]} ${enters}, ${listed(clauses) || "do nothing"}.`;
}

export const isSecret = ({ shown = "found", found_by }: Region) =>
  shown === "never" || (shown === "found" && !found_by?.includes("party"));
