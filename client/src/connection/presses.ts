/** Which view was on screen when the person last pressed something. */
import { live } from "./table";

let seq: number | undefined;

for (const press of ["pointerdown", "pointerup", "click", "keydown"]) {
  addEventListener(
    press,
    () => {
      seq = live.peek()?.seq;
    },
    { capture: true, passive: true },
  );
}

/** A click may wait for a preview before it sends its command, and the table may move on meanwhile. */
export const seqAtLastPress = () => seq ?? live.peek()?.seq;
