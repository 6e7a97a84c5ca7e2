import { useState } from "preact/hooks";
import { clamp } from "../../board/geometry";

function movedTo<T>(list: readonly T[], item: T, place: number): T[] {
  return list.filter((other) => other !== item).toSpliced(clamp(place, 0, list.length), 0, item);
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Lets a handle in each row of a list move that row, by dragging or by the arrow keys. The rows
 * keep their places in the page while one is dragged, since moving it would end the drag; `shift`
 * says how many rows each should be drawn from its own.
 */
export function useReordering(ids: readonly string[], onMove: (ids: string[]) => Promise<unknown>) {
  const [drag, setDrag] = useState<{ id: string; place: number; fromY: number } | null>(null);
  const proposed = drag ? movedTo(ids, drag.id, drag.place) : ids;

  const handle = (id: string) => ({
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setDrag({ id, place: ids.indexOf(id), fromY: event.clientY });
    },
    onPointerMove(event: PointerEvent) {
      const height = (event.currentTarget as Element).closest("li")?.offsetHeight;
      if (!drag || !height) return;
      setDrag({
        ...drag,
        place: ids.indexOf(id) + Math.round((event.clientY - drag.fromY) / height),
      });
    },
    async onPointerUp() {
      if (proposed.indexOf(id) !== ids.indexOf(id)) await onMove([...proposed]);
      setDrag(null);
    },
    onPointerCancel: () => setDrag(null),
    async onKeyDown(event: KeyboardEvent) {
      const [step, grip] = [STEPS[event.key], event.currentTarget as HTMLElement];
      if (!step) return;
      event.preventDefault();
      if (ids[ids.indexOf(id) + step]) await onMove(movedTo(ids, id, ids.indexOf(id) + step));
      // A row that is moved in the page loses the focus.
      requestAnimationFrame(() => grip.focus());
    },
  });

  return { handle, held: drag?.id, shift: (id: string) => proposed.indexOf(id) - ids.indexOf(id) };
}
