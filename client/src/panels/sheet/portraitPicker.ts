import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

type Picker = ComponentType<{ value: string; onChange(value: string): void }>;

/** The GM's tools put their picker here; a player's form has none. */
export const portraitPicker = signal<Picker | null>(null);
