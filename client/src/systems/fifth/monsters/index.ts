import type { FifthSheet } from "../../../connection";
import { onDemand } from "../../../ui/onDemand";
import { capital } from "../../../ui/words";
import type { StatBlocks } from "../..";

export const statBlocks: StatBlocks = {
  StatBlock: onDemand(() => import("./StatBlock"), "StatBlock"),
  suits: (sheet) => !(sheet as FifthSheet).build,
  facets(sheet) {
    const { type = "", challenge = "" } = sheet as Partial<FifthSheet>;
    return { Type: capital(type), Challenge: challenge };
  },
  summary(sheet) {
    const { type = "", challenge, character, level } = sheet as Partial<FifthSheet>;
    const rank = character ? `Level ${level}` : challenge && `CR ${challenge}`;
    return [capital(type), rank].filter(Boolean).join(" · ");
  },
  outline: `New monster
Medium Monstrosity, Unaligned
AC 13
HP 22 (4d8 + 4)
Speed 30 ft.
Str 14 Dex 12 Con 12 Int 6 Wis 10 Cha 6
Senses Darkvision 60 ft.
CR 1
Actions
Multiattack. It makes two Claw attacks.
Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage.
Spit (Recharge 5–6). Dexterity Saving Throw: DC 11, each creature in a 15-foot Cone. Failure: 7 (2d6) Acid damage. Success: Half damage.
`,
};
