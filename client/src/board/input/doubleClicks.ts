/** The first click of a double click may take away what it was aimed at, and uncover another thing. */

const controlAt = ({ target }: Event) =>
  target instanceof Element ? target.closest("button, a, label, summary, canvas") : null;

/** Stops the second half of a double click from reaching anything but what the first half pressed. */
export function dropStrayClicks(onStray: () => void, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let first: Element | null = null;
  let byFinger = false;
  let stray = false;
  // A phone counts quick taps on neighbouring buttons as one double tap.
  const noteKind = (event: PointerEvent) => {
    byFinger = event.pointerType === "touch";
  };
  // Pointer events do not count clicks. This one does, and follows `pointerdown` at once.
  const judge = (event: MouseEvent) => {
    if (event.detail < 2) first = controlAt(event);
    stray = !byFinger && controlAt(event) !== first;
    if (stray) onStray();
  };
  const drop = (event: MouseEvent) => {
    if (!stray || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", noteKind, options);
  addEventListener("mousedown", judge, options);
  addEventListener("click", drop, options);
  addEventListener("dblclick", drop, options);
}
