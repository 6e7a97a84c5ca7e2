import { computed } from "@preact/signals";
import { between, distance, distanceToSegment, type Point, wallsOf } from "../../board";
import { view, type WallView } from "../../connection";

export type Door = WallView & { id: string };

export const doors = computed(() =>
  wallsOf(view.value).filter((wall): wall is Door => wall.kind === "door" && !!wall.id),
);

export const middleOfDoor = (door: Door) => between(door.from, door.to, 0.5);

/** An open door is picked only by its handle, so that a click can still walk through it. */
export function doorAt(point: Point, within: number): Door | undefined {
  const away = (door: Door) =>
    door.state === "open"
      ? distance(point, middleOfDoor(door))
      : distanceToSegment(point, door.from, door.to);
  return doors.value.filter((door) => away(door) <= within).sort((a, b) => away(a) - away(b))[0];
}
