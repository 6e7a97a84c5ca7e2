import { signal } from "@preact/signals";
import type { EventView } from "../../connection";

export const playing = signal<EventView | null>(null);
export const unplayed = signal<ReadonlySet<EventView>>(new Set());
export const animating = signal(false);
