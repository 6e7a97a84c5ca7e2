import {
  centreOn,
  circle,
  clamp,
  colours,
  drawLabel,
  flourish,
  fromPlane,
  onScreen,
  type Point,
  stroke,
  type Tool,
  tool,
  toPlane,
} from "../../board";
import { onFrame, replayed, transmit } from "../../connection";

const PING_MS = 2400;
const RINGS = 3;

function showPing(at: Point, name: string): void {
  flourish(
    PING_MS,
    (ctx, pixel, part) => {
      // One that is off the screen shows at the edge that is nearest to it.
      const [{ left, top, right, bottom }, inset] = [onScreen.value, 70 * pixel];
      const [x, y] = [clamp(at[0], left, right), clamp(at[1], top, bottom)];
      const seen = x === at[0] && y === at[1];
      for (let ring = 0; ring < RINGS; ring++) {
        const grown = (part * 2 + ring / RINGS) % 1;
        const path = circle([x, y], (6 + 46 * grown) * pixel);
        ctx.globalAlpha = (1 - grown) * Math.min(1, 5 * (1 - part));
        stroke(ctx, path, colours.night, 6 * pixel);
        stroke(ctx, path, colours.accent, 3.5 * pixel);
      }
      ctx.globalAlpha = Math.min(1, 5 * (1 - part));
      const label: Point = [
        clamp(x, left + inset, right - inset),
        clamp(y - 40 * pixel, top + inset, bottom - inset),
      ];
      drawLabel(ctx, pixel, seen ? name : `${name} points this way`, label, {
        colour: colours.accent,
      });
    },
    `ping ${name}`,
  );
}

export function showPings(): void {
  onFrame("pointed", ({ at, pull, name }) => {
    if (replayed.peek()) return;
    showPing(fromPlane(at), name);
    if (pull) centreOn(fromPlane(at));
  });
}

/** With `pull`, it is the GM's "look here", which brings everybody's view to the spot. */
export const pinger = (pull: boolean): Tool => ({
  name: pull ? "Look here" : "Ping",
  cursor: "crosshair",
  tap({ at }) {
    transmit({ type: "point", at: toPlane(at), pull });
    tool.value = null;
  },
});
