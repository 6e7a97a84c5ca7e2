/** Where the party goes down, drawn on the board. */
import { type Context, colours, fill, grid, polyline } from "../../board";
import { isOnShow, report } from "./store";

/** Short of this share of the fights, even the worst square is not drawn at full strength. */
const OFTEN = 0.05;

export function paintFalls(ctx: Context): void {
  const run = isOnShow.value ? report.value?.odds : null;
  if (!run) return;
  const { places, fights } = run.result.odds;
  const most = Math.max(fights * OFTEN, ...places.map(([, count]) => count));
  for (const [square, count] of places) {
    ctx.globalAlpha = (run.changed ? 0.4 : 1) * (0.12 + 0.68 * Math.sqrt(count / most));
    fill(ctx, polyline(grid.value.corners(square), true), colours.danger);
  }
}
