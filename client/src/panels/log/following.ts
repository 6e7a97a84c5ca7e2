import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** How near to the end, in pixels, counts as being there. */
const NEAR = 40;

const sizeOf = (box: HTMLElement) => `${box.scrollHeight} ${box.clientHeight}`;

/** Holds a scrolling box at its end, through every render and resize, until its reader scrolls back. */
export function useFollowing() {
  const scroller = useRef<HTMLElement>(null);
  const [following, showFollowing] = useState(true);
  const held = useRef({ following, size: "" }).current;
  const follow = (on: boolean) => {
    held.following = on;
    showFollowing(on);
  };
  const holdAtEnd = () => {
    const box = scroller.current;
    if (!box) return;
    if (held.following) box.scrollTo(0, box.scrollHeight);
    held.size = sizeOf(box);
  };
  useLayoutEffect(holdAtEnd);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(holdAtEnd);
    sizes.observe(scroller.current as HTMLElement);
    return () => sizes.disconnect();
  }, []);
  const onScroll = () => {
    const box = scroller.current;
    if (!box?.clientHeight) return;
    // Our own scroll is reported a frame late, and by then a card may have made the box shorter.
    if (held.following && sizeOf(box) !== held.size) holdAtEnd();
    else follow(box.scrollHeight - box.scrollTop - box.clientHeight < NEAR);
  };
  return { scroller, onScroll, following, resume: () => follow(true) };
}
