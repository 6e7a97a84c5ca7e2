/** Picture scenes, portraits, pins, weather and exhibits. Their code is loaded when one is in view. */
import { computed, effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { view } from "../connection";
import { followPagePins, pagePins } from "./pagePins";

const loaded = signal<ComponentType | null>(null);

export const loadStage = () =>
  import("./Stage").then(({ Stage }) => {
    loaded.value = Stage;
  });

export function awaitStage(): void {
  const wanted = computed(() => !!view.value?.stage || pagePins.value.length > 0);
  followPagePins();
  effect(() => {
    if (wanted.value) void loadStage();
  });
}

/** It lies over the board, and under the panels. */
export function Staging() {
  const Loaded = loaded.value;
  return Loaded && <Loaded />;
}

export const showSwitches = () => import("./Switches").then(({ openSwitches }) => openSwitches());
