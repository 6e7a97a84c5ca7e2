/** With the focus left on the page's body, a screen reader keeps every key for itself. */

/** Gives `home` the focus when the control that had it goes away, as a prompt's buttons do. */
export function catchDroppedFocus(home: HTMLElement, signal: AbortSignal): void {
  let holder: Element | null = null;
  const note = ({ target }: FocusEvent) => {
    // In a side panel, Tab should go on from where the control was.
    holder = target instanceof Element && !target.closest(".side-body") ? target : null;
  };
  const removals = new MutationObserver(() => {
    if (holder?.isConnected === false && document.activeElement === document.body) home.focus();
  });
  document.addEventListener("focusin", note, { signal });
  removals.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => removals.disconnect());
}

/** A `ref` for something that asks to be read, but must not interrupt typing or another control. */
export function takeIdleFocus(element: HTMLElement | null): void {
  if (document.activeElement?.matches("body, [role=application]")) element?.focus();
}
