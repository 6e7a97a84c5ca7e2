import { view } from "../connection";
import { framing, glideTo } from "./camera";
import { boxAround } from "./geometry";

export function fitBoard(): void {
  const size = view.peek()?.scene?.size;
  if (size) glideTo(framing(boxAround([0, 0], size)));
}
