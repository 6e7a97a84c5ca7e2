/** Who shares in experience, and how much is waiting. */
import { type FifthSheet, view } from "../../../connection";

const onScene = () => Object.entries(view.value?.creatures ?? {});

export const party = () =>
  onScene().filter(
    ([, { side, sheet, wounds }]) =>
      side === "party" && wounds !== "dead" && (sheet as FifthSheet | null)?.build,
  );

/** What the fallen enemies that have yet to be counted are worth. */
export const earned = () =>
  onScene()
    .filter(([, { side, health, counts }]) => side !== "party" && health === 0 && !counts?.counted)
    .reduce((sum, [, { sheet }]) => sum + (sheet as FifthSheet).xp, 0);
