/**
 * The one owner of what lies over the board. It says what kind of screen this is and what the
 * viewer is busy with, from which `covers.css` decides what shows and where. It then measures what
 * does show, and gives the camera the rectangles that are left.
 */
import { computed, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Box, boxAround, clamp, focusBoard, rooms, selected, windowSize } from "../board";
import { page } from "../connection";
import { actor, creature, mayAct, ownPrompt } from "../tools/play/actor";
import { advice } from "../tools/play/advice";
import { armed, legs, spot } from "../tools/play/choices";
import { group } from "../tools/play/group";
import { classes } from "../ui/classes";
import { roomsLeft } from "./rooms";
import "./covers.css";

/** A phone is `upright` or `sideways`. Anything larger is `wide`. */
export const screen = computed(() => {
  const [width, height] = windowSize.value;
  if (height <= 500 && width >= 540) return "sideways";
  return width <= 640 ? "upright" : "wide";
});
export const isPhone = computed(() => screen.value !== "wide");
/** Whether there is room for only one thing at a time beside the map. */
export const isTight = computed(() => isPhone.value && windowSize.value[1] < 700);
/** Whether an open panel lies over the map and the bar, instead of standing beside them. */
export const panelCoversMap = computed(() => isPhone.value || windowSize.value[0] <= 900);

/** The pixels across a phone's action bar: the whole foot, or a column at the right. */
export const dockWidth = computed(() => {
  const [width] = windowSize.value;
  return screen.value === "sideways" ? clamp(Math.round(width * 0.41), 256, 320) : width - 12;
});

/** What the viewer is busy with. `confirming` is a move or a blow that was begun on the map. */
export const task = computed(() => {
  if (armed.value || advice.value) return "aiming";
  if (spot.value?.pinned || legs.value.length) return "confirming";
  if (ownPrompt.value) return "deciding";
  // A creature that is picked in order to command it needs its bar as well as its card.
  const commanding = selected.value === actor.value && mayAct.value && page.role === "gm";
  return group.value.length || (creature(selected.value) && !commanding) ? "reading" : "idle";
});

/** A card makes way for whatever is being aimed or asked. */
export const cardIsHidden = computed(() => task.value !== "idle" && task.value !== "reading");

/** For the element that holds the board and all that is over it. */
export const coverAttributes = () => ({
  class: classes("shell", screen.value, isPhone.value && "phone", isTight.value && "tight"),
  "data-task": task.value,
  style: { "--dock": `${dockWidth.value}px` },
});

/** What the camera keeps clear of. Menus and lists are not here: they close at the next press. */
const COVERS = `.masthead, .turn-bar, .side-tabs, .side-panel, .rail, .rail-options, .zoom, .bar,
  .prompt, .watch, .coach, .gallery-head, .scoreboard, .commentary, .replay`;
/** On a wide screen these come and go with the pointer, and leave map enough. */
const PHONE_COVERS = `${COVERS}, .strip, .ticker, .creature-card, .notices .banner, .called-on,
  .notices > button, .sideways .dock`;

/** Pixels for the turn bar, the action bar with its hint, and what a preview adds to that. */
const KEPT = {
  wide: { top: 80, bar: 105, preview: 110 },
  upright: { top: 112, bar: 160, preview: 165 },
  sideways: { top: 58, bar: 0, preview: 0 },
};
const GM_TOOLS = 112;
/** Pixels left between the clear part and a cover, or the window's edge. */
const GAP = 6;

/** The window, less the room of what is about to come: the camera should not move twice. */
function unreserved(): Box {
  const [width, height] = windowSize.peek();
  const whole = boxAround([0, 0], [width, height], -GAP);
  if (!document.querySelector(".hud")) return whole;
  const { top, bar, preview } = KEPT[screen.peek()];
  const isAiming = task.peek() === "aiming";
  // The bars have made way, and the preview stands where the action bar did.
  if (isAiming && isTight.peek()) return { ...whole, bottom: whole.bottom - preview };
  const left = page.role === "gm" && !isPhone.peek() ? GM_TOOLS : GAP;
  return { ...whole, left, top, bottom: height - bar - (isAiming ? preview : 0) };
}

const isShown = (element: Element) => element.getClientRects().length > 0;

function measure(): void {
  const [width, height] = windowSize.peek();
  const covers = [...document.querySelectorAll(isPhone.peek() ? PHONE_COVERS : COVERS)]
    .filter((cover) => isShown(cover) && !cover.matches(".named"))
    .map((cover) => cover.getBoundingClientRect())
    .map(({ left, top, right, bottom }) => boxAround([left, top], [right, bottom], GAP));
  const left = roomsLeft(unreserved(), covers).map((room) => ({
    left: Math.round(room.left - width / 2),
    top: Math.round(room.top - height / 2),
    right: Math.round(room.right - width / 2),
    bottom: Math.round(room.bottom - height / 2),
  }));
  // With no map left to see, the camera has nothing to make way for.
  if (left.length && JSON.stringify(left) !== JSON.stringify(rooms.peek())) rooms.value = left;
  const focused = document.activeElement;
  if (focused?.closest(".bar, .prompt") && !isShown(focused)) focusBoard();
}

/** Runs once the page shows the present state and has been measured, before it is painted. */
export function afterLayout(run: () => void): void {
  // Preact renders in a microtask, which may have been queued after the first of these.
  queueMicrotask(() =>
    queueMicrotask(() => {
      measure();
      run();
    }),
  );
}

/** Keeps the camera told of what covers the board, for as long as the page is up. */
export function useCovers(): void {
  useLayoutEffect(() => {
    const changes = new MutationObserver(measure);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "hidden", "open", "data-task"],
    });
    measure();
    const stop = effect(() => {
      windowSize.value;
      afterLayout(() => {});
    });
    return () => {
      changes.disconnect();
      stop();
    };
  }, []);
}
