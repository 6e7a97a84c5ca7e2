import { type Sheet, view } from "../../../connection";

const onScene = () => Object.entries(view.value?.creatures ?? {});

/** The living heroes on this scene. */
export const party = () =>
  onScene().filter(
    ([, { side, sheet, wounds }]) =>
      side === "party" && wounds !== "dead" && !(sheet as Sheet | null)?.minion,
  );

export const fallenFoes = () =>
  onScene().filter(([, { side, health }]) => side !== "party" && health === 0).length;
