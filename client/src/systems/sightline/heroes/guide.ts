/** What the guided form needs to know of this system. */
import type { Sheet } from "../../../connection";
import type { Guide } from "../../../panels/characters/building/guide";
import { signed } from "../../../ui/words";
import { type Build, MOST_RANK } from "./build";

export const guide: Guide = {
  origins: ["calling", "background"],
  usual: "Shieldbearer",
  level: "rank",
  mostLevel: MOST_RANK,
  steps: ["calling", "background", "gear", "talents"],
  summary(sheet: Sheet) {
    const { calling, rank = 1, background } = sheet.build as Build;
    return [`${calling}, rank ${rank}`, background].filter(Boolean).join(" · ");
  },
  figures: ({ max_health, ac, cmd, speed, modifiers }: Sheet) => ({
    Health: max_health,
    AC: ac,
    CMD: cmd,
    Speed: speed,
    Initiative: signed(modifiers.initiative ?? 0),
  }),
};
