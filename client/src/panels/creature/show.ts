import { bringIntoView, centreOf, selected } from "../../board";
import { creature } from "../../tools/play/actor";

/** Opens a creature's card and brings its token on screen. */
export function show(id: string): void {
  const body = creature(id);
  selected.value = id;
  if (body) bringIntoView(centreOf(body));
}
