import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board";

/**
 * The ref for something that comes and goes. If it goes with the focus in it, the board takes the
 * focus, where a screen reader would otherwise be sent back to the top of the page.
 */
export function useFocusBack<T extends HTMLElement>() {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    return () => {
      if (shown?.contains(document.activeElement)) focusBoard();
    };
  }, []);
  return element;
}
