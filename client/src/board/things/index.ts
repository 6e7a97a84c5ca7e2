import { effect } from "@preact/signals";
import { staged } from "../motion/stage";
import { thingsOf } from "./shape";

/** What draws things is loaded when the first one comes into view. */
export function awaitThings(): void {
  let asked = false;
  effect(() => {
    if (asked || !thingsOf(staged.value).length) return;
    asked = true;
    import("./drawing").then(({ showThings }) => showThings());
  });
}
