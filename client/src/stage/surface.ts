/** Where a picture scene's picture is in the window, and where pins go on it or on the map. */
import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { camera, fromPlane, origin, type Point, windowSize } from "../board";
import { view } from "../connection";
import { openTab } from "../ui/slots";
import { pagePins } from "./pagePins";

/** Rather than lose more of a picture than this, it is shown whole. */
const MOST_CROPPED = 0.35;
const PANEL_PIXELS = 390;

export const still = computed(() => view.value?.stage?.still ?? null);
export const pins = computed(() => [...(view.value?.stage?.pins ?? []), ...pagePins.value]);
/** What the GM's code adds: pins that can be edited, and the voice of a portrait. */
export const gmParts = signal<{
  Pins: ComponentType;
  wantsWholePicture(): boolean;
  speakAs(name: string, portrait: string): void;
} | null>(null);

/** The picture's corner in the window, and the CSS pixels to one of its own. */
export const framed = computed(() => {
  const { picture, whole } = still.value ?? {};
  if (!picture) return null;
  const [width, height] = windowSize.value;
  const [across, down] = [width / picture.width, height / picture.height];
  const hasPins = pins.value.length > 0 || gmParts.value?.wantsWholePicture();
  const fills = Math.min(across, down) / Math.max(across, down) > 1 - MOST_CROPPED;
  const crop = fills && !whole && !hasPins;
  const room = width - (!crop && openTab.value && width > 900 ? PANEL_PIXELS : 0);
  const zoom = crop ? Math.max(across, down) : Math.min(room / picture.width, down);
  const [wide, high] = [picture.width * zoom, picture.height * zoom];
  return { left: (room - wide) / 2, top: (height - high) / 2, width: wide, height: high, zoom };
});

/** A pin at (x, y) is at `corner + (x, y) * step` in the window. Null where none can be. */
export const surface = computed((): { corner: Point; step: Point } | null => {
  const [picture, frame] = [still.value?.picture, framed.value];
  if (picture && frame) {
    const { left, top, zoom } = frame;
    return {
      corner: [left + picture.offset[0] * zoom, top + picture.offset[1] * zoom],
      step: [picture.square[0] * zoom, picture.square[1] * zoom],
    };
  }
  if (still.value || !view.value?.scene) return null;
  return { corner: origin.value, step: fromPlane([camera.value.scale, camera.value.scale]) };
});

export function styleAt([x, y]: Point) {
  const { corner, step } = surface.value ?? { corner: [0, 0], step: [0, 0] };
  return { transform: `translate(${corner[0] + x * step[0]}px, ${corner[1] + y * step[1]}px)` };
}
