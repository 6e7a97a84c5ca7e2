/** The tools that pick things up: they select, drag a box round many, and move what is held. */
import { signal } from "@preact/signals";
import { boxAround, type Point, type Pointer, type Tool } from "../../board";
import { dragFrom, gesture, hover, reachOf } from "../gesture";
import { hasLength, minus } from "../plane";
import { area, rectangle } from "../sketch";
import { drawHeld } from "./marks";
import { keyOf, moved, type Piece, pieceAt, piecesIn, stride, withJoint } from "./pieces";
import { edit, isSelected, onGrid, pieces, select, selection, snapped, walls } from "./selection";
import { endNear } from "./snapping";

interface Picking {
  name: string;
  /** The one type of piece that it handles, if not all. */
  type?: Piece["type"];
  /** Makes a new piece where a tap found none. A drag over nothing then pans. */
  create?(pointer: Pointer): void;
  open?(piece: Piece, pointer: Pointer): void;
}

export function pickingTool({ name, type, create, open }: Picking): Tool {
  const within = () => pieces.value.filter((piece) => !type || piece.type === type);
  const under = (pointer: Pointer) => pieceAt(within(), pointer.at, reachOf(pointer));
  /** What a drop is waiting to see confirmed, so that it does not jump back meanwhile. */
  const landing = signal<Piece[] | null>(null);
  let grip: { joint: Point } | { held: Piece[] } | null = null;

  function carried(from: Pointer, to: Pointer): Piece[] {
    if (!grip) return [];
    if ("held" in grip) {
      return moved(grip.held, stride(grip.held, minus(to.at, from.at), onGrid(to)));
    }
    const meeting = withJoint(walls.value, grip.joint, grip.joint).map(keyOf);
    const others = walls.value.filter((wall) => !meeting.includes(keyOf(wall)));
    return withJoint(walls.value, grip.joint, snapped(to, others));
  }

  return gesture({
    name,
    cursor: () => (hover.value && under(hover.value) ? "move" : create ? "crosshair" : "default"),
    press(pointer) {
      const piece = under(pointer);
      const inGroup = piece && isSelected(piece) && selection.value.length > 1;
      const joint = piece?.type === "wall" && endNear([piece], pointer.at, reachOf(pointer));
      if (inGroup) grip = { held: selection.value };
      else if (joint) grip = { joint };
      else grip = piece && { held: [piece] };
      return grip !== null || !create;
    },
    async drop(from, to) {
      if (!grip) {
        const boxed = piecesIn(within(), boxAround(from.at, to.at));
        return select(to.shift ? [...selection.value, ...boxed] : boxed);
      }
      const all = carried(from, to);
      const shrunk = (piece: Piece) => piece.type === "wall" && !hasLength(piece);
      select(all);
      landing.value = all;
      await edit({ put: all.filter((piece) => !shrunk(piece)), remove: all.filter(shrunk) });
      landing.value = null;
    },
    tap(pointer) {
      const piece = under(pointer);
      if (!pointer.shift) select(piece ? [piece] : []);
      else if (piece && isSelected(piece)) select(selection.value.filter((each) => each !== piece));
      else if (piece) select([...selection.value, piece]);
      if (!piece) create?.(pointer);
    },
    doubleTap(pointer) {
      const piece = under(pointer);
      if (piece) open?.(piece, pointer);
    },
    exit: () => select([]),
    draw(ctx, pixel) {
      // Mere hovering must not draw a large selection again.
      const [from, to] = [dragFrom.value, dragFrom.value && hover.value];
      if (from && to && grip) return drawHeld(ctx, pixel, carried(from, to));
      drawHeld(ctx, pixel, landing.value ?? selection.value);
      if (from && to) area(ctx, pixel, rectangle(from.at, to.at));
    },
  });
}
