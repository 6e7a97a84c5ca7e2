/** Keeps what matters on screen, which on a phone is never all of the fight. */
import { computed, effect, untracked } from "@preact/signals";
import {
  animating,
  asMuchAsFits,
  type Box,
  between,
  boxAround,
  boxOf,
  type Camera,
  centreOf,
  centreOn,
  chosenScale,
  distance,
  type Footprint,
  glideTo,
  gridCursor,
  isClear,
  joined,
  playing,
  resting,
  reveal,
  rooms,
  type Square,
  selected,
  staged,
  steered,
  tool,
} from "../../board";
import { type CreatureView, replayed, view } from "../../connection";
import { afterLayout, isPhone, panelCoversMap, task } from "../../covers";
import { openTab } from "../../ui/slots";
import { actor, creature, decidesFor, inCombat, isGm } from "./actor";
import { advice, awaited } from "./advice";
import { armed, spot } from "./choices";
import { plan } from "./plan";
import { targets } from "./targets";

/** A phone zooms out to show more targets, until a square has only so many pixels for a finger. */
const SMALLEST_TO_TAP = 24;
/** Squares of ground kept around a creature. */
const AROUND = 0.75;
/** The same for a hero who is exploring, and needs somewhere to go next. */
const AHEAD = 2;

const around = (body: Footprint) => boxOf([body], AROUND);
const squareBox = (at: Square) => boxOf([{ at, span: [1, 1] }], 0.25);
const nearestFirst = (from: Footprint, bodies: CreatureView[]) =>
  bodies.toSorted((a, b) => distance(a.at, from.at) - distance(b.at, from.at));

let steeredBefore = 0;
/** Whether the map has been moved by hand in this turn, which is a wish to look somewhere. */
const hasSteered = () => steered.peek() !== steeredBefore;

function nearestEnemy(body: CreatureView): CreatureView {
  const enemies = Object.values(view.peek()?.creatures ?? {}).filter(
    ({ side, wounds }) => side !== body.side && side !== "neutral" && wounds !== "dead",
  );
  return nearestFirst(body, enemies)[0] ?? body;
}

/** Shows `needed`, and as many of `wanted` as can still be tapped. */
function revealToTap(needed: Box, wanted: Box[]): void {
  reveal(isPhone.peek() ? asMuchAsFits(needed, wanted, SMALLEST_TO_TAP) : needed, wanted);
}

/** Shows a creature and its nearest enemy or, if they do not fit together, the way there. */
export function revealWithEnemy(body: CreatureView): void {
  const enemy = nearestEnemy(body);
  const way = [0.25, 0.5, 0.75, 1].map((part) => {
    const middle = between(centreOf(body), centreOf(enemy), part);
    return boxAround(middle, middle, Math.max(...enemy.span) / 2 + AROUND);
  });
  reveal(around(body), way, chosenScale());
}

/** The camera and the keyboard's cursor go to a creature of ours when it has a turn or is asked. */
function followTurns(): void {
  const due = computed(() =>
    decidesFor(awaited.value) ? `${view.value?.round} ${awaited.value}` : null,
  );
  let followed = due.peek();
  effect(() => {
    if (animating.value || due.value === followed) return;
    followed = due.value;
    const body = followed && untracked(() => creature(awaited.value));
    if (!body) return;
    afterLayout(() => revealWithEnemy(body));
    if (gridCursor.peek()) gridCursor.value = body.at;
  });
}

/** A player is shown each move and blow of a fight, unless they are looking elsewhere. */
function followBlows(): void {
  playing.subscribe((event) => {
    if (!event || (event.type !== "move" && event.type !== "action") || !event.actor) return;
    if (isGm.value || replayed.value || !inCombat.value || hasSteered()) return;
    const { actor: doer, target, path = [] } = event;
    const end = target ?? { at: path.at(-1) ?? doer.at, span: doer.span };
    reveal(around(end), [around(doer), ...path.map(squareBox)]);
  });
}

/** A phone shows so little map that a few steps would take the hero off it. */
function followSteps(): void {
  playing.subscribe((event) => {
    if (event?.type !== "move" || inCombat.value || isGm.value || replayed.value) return;
    const body = creature(actor.value);
    if (!isPhone.value || !body || actor.value !== event.actor?.id) return;
    if (!isClear(boxOf([body], AHEAD), 0)) centreOn(centreOf(body));
  });
}

const targetsOf = (body: CreatureView) =>
  nearestFirst(
    body,
    targets.peek().flatMap((id) => creature(id) ?? []),
  );

/** What the viewer is looking at, most important first. */
function subjects(): Box[] {
  const [body, pointed] = [creature(actor.peek()), spot.peek()];
  const read = task.peek() === "reading" ? creature(selected.peek()) : undefined;
  const others = body ? [...targetsOf(body), nearestEnemy(body)] : [];
  const bodies = [read, body, creature(view.peek()?.turn), ...others];
  return [
    ...(pointed?.pinned ? [boxAround(pointed.at, pointed.at, 0.25)] : []),
    ...bodies.flatMap((each) => (each ? boxOf([each]) : [])),
  ];
}

/**
 * On a small screen, what could be seen stays in sight when something comes over the board. The
 * camera goes back once a panel or a card is shut, unless it has been moved since.
 */
function makeWay(): void {
  let before = rooms.peek();
  let lent: { from: Camera; to: Camera } | null = null;
  rooms.subscribe((now) => {
    const earlier = before;
    before = now;
    const isBrowsing = openTab.peek() !== null || task.peek() === "reading";
    const from = lent?.to === resting() ? lent.from : resting();
    if (!isBrowsing) {
      lent = null;
      if (from !== resting()) glideTo(from);
    }
    // A GM picks things in a panel to use on the map, which must stay where it was.
    const isWorking = tool.peek() || (isGm.peek() && openTab.peek());
    if (!panelCoversMap.peek() || isWorking || replayed.peek()) return;
    const seen = subjects().filter((box) => isClear(box, 0, earlier));
    if (seen.every((box) => isClear(box, 0))) return;
    const [first, ...rest] = seen.map(({ left, top, right, bottom }) =>
      boxAround([left, top], [right, bottom], 0.25),
    );
    revealToTap(first as Box, rest);
    if (isBrowsing) lent = { from, to: resting() };
  });
}

/** A target that is off the screen cannot be picked. */
function showTargets(): void {
  const aimable = computed(() => targets.value.length > 0 && (armed.value ?? "asked"));
  aimable.subscribe((aiming) => {
    if (!aiming) return;
    afterLayout(() => {
      const body = creature(actor.peek());
      if (!body) return;
      const others = targetsOf(body).map(around);
      if (hasSteered() && others.some((box) => isClear(box, 0))) return;
      revealToTap(joined(around(body), others[0] ?? around(body)), others);
    });
  });
}

/** An area that waits for Confirm is shown whole, and where a miss would land if that fits. */
function showArea(): void {
  computed(() => (spot.value?.pinned ? plan.value?.area : null)).subscribe((area) => {
    if (!area?.squares.length) return;
    const scattered = Object.values(area.scatter ?? {}).flat();
    const wanted = [...scattered.map(squareBox), ...subjects()];
    afterLayout(() => revealToTap(area.squares.map(squareBox).reduce(joined), wanted));
  });
}

/** A plan is shown from where the creature stands to whom it aims at. */
function showAdvice(): void {
  advice.subscribe((shown) => {
    if (!shown) return;
    const target = creature(shown.target);
    const rest = [...(shown.path ?? []).map(squareBox), ...(target ? [around(target)] : [])];
    afterLayout(() => revealToTap(around(shown.body), rest));
  });
}

export function directCamera(): void {
  computed(() => staged.value?.turn).subscribe(() => {
    steeredBefore = steered.peek();
  });
  followTurns();
  followBlows();
  followSteps();
  makeWay();
  showTargets();
  showArea();
  showAdvice();
}
