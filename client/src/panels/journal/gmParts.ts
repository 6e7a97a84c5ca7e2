import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** What the GM's code adds: a button to import, and the way to follow two kinds of link. */
export const gmParts = signal<{
  Import: ComponentType;
  scene(id: string): void;
  monster(id: string): void;
} | null>(null);
