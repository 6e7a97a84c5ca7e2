import type { ComponentChildren, HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Lifts its children into the browser's top layer, so that they show over an open dialog too.
 * iOS 16 has no such layer, and there they lie over everything else.
 */
export function Popover(props: HTMLAttributes<HTMLDivElement> & { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.showPopover?.(), []);
  return <div ref={element} popover="manual" {...props} />;
}
