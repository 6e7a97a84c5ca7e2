import { boxOf, colours, drawLabels, type Label, type Painter } from "../../../board";
import { creature } from "../../../tools/play/actor";
import { edged, ring } from "../../../tools/play/paint/shapes";
import { plan } from "../../../tools/play/plan";
import { percent } from "../../../ui/words";
import { picked } from "./picks";

/** Marks each creature that has been picked, and over each that must save, its chance to fail. */
export const paintPicks: Painter = (ctx, pixel) => {
  const { targets } = picked.value;
  const saves = plan.value?.saves ?? [];
  const labels: Label[] = [];
  for (const id of new Set([...targets, ...saves.map(({ target }) => target)])) {
    const body = creature(id);
    if (!body) continue;
    const times = targets.filter((other) => other === id).length;
    const chance = saves.find(({ target }) => target === id)?.chance;
    const words = [times && `×${times}`, chance != null && percent(chance)].filter(Boolean);
    if (times) edged(ctx, pixel, ring(body, 0.1), colours.accent, 4);
    if (!words.length) continue;
    const look = { plate: colours.accent, colour: colours.night, size: 12 };
    labels.push({ texts: [words.join(" · ")], about: boxOf([body]), look });
  }
  drawLabels(ctx, pixel, labels);
};
