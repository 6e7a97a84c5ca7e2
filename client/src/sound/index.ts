import { effect } from "@preact/signals";
import { playing } from "../board";
import { type EventView, live, onChange } from "../connection";
import { keepOutputOpen, running } from "./output";

function sound(event?: EventView | null): void {
  const noisy = event && (event.roll || event.type === "damage" || event.type === "door");
  if (noisy && running.peek()) import("./noises").then(({ makeNoise }) => makeNoise(event));
}

/** The code that plays is loaded when there is first something to hear. */
export function awaitSound(): void {
  let asked = false;
  keepOutputOpen();
  effect(() => {
    if (asked || !live.value?.view.sound) return;
    asked = true;
    import("./mixer").then(({ startMixing }) => startMixing());
  });
  // The board gives a loose roll no time of its own, so that one sounds as it arrives.
  onChange((_, events) => sound(events?.find(({ type }) => type === "roll")));
  playing.subscribe((event) => event?.type !== "roll" && sound(event));
}

export const showVolumes = () => import("./Volumes").then(({ openVolumes }) => openVolumes());
