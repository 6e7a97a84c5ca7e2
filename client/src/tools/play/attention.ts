/** Keeps what matters on screen, which on a phone is never all of the fight. */
import { computed, effect, untracked } from "@preact/signals";
import {
  animating,
  type Box,
  between,
  boxAround,
  boxOf,
  camera,
  centreOf,
  chosenScale,
  distance,
  type Footprint,
  gridCursor,
  isClear,
  joined,
  keepAbovePanel,
  playing,
  reveal,
  type Square,
  staged,
  steered,
  underPanel,
} from "../../board";
import { type CreatureView, replayed, view } from "../../connection";
import { actor, creature, decidesFor, inCombat, isGm } from "./actor";
import { advice, awaited } from "./advice";
import { armed, spot } from "./choices";
import { plan } from "./plan";
import { targets } from "./targets";

/** The pixels above the action bar that a preview’s words may cover. */
const PREVIEW_HEIGHT = 110;
/** Squares of ground kept around a creature. */
const AROUND = 0.75;

const around = (body: Footprint) => boxOf([body], AROUND);
const squareBox = (at: Square) => boxOf([{ at, span: [1, 1] }], 0.25);
const overPreview = (box: Box): Box => ({
  ...box,
  bottom: box.bottom + PREVIEW_HEIGHT / camera.peek().scale,
});
const nearestFirst = (from: Footprint, bodies: CreatureView[]) =>
  bodies.toSorted((a, b) => distance(a.at, from.at) - distance(b.at, from.at));

let steeredBefore = 0;
/** Whether the map has been moved by hand in this turn, which is a wish to look somewhere. */
const hasSteered = () => steered.peek() !== steeredBefore;

/** Shows a creature and its nearest enemy or, if they do not fit together, the way there. */
export function revealWithEnemy(body: CreatureView): void {
  const enemies = Object.values(view.peek()?.creatures ?? {}).filter(
    ({ side, wounds }) => side !== body.side && side !== "neutral" && wounds !== "dead",
  );
  const enemy = nearestFirst(body, enemies)[0] ?? body;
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
    untracked(() => revealWithEnemy(body));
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

/** A player who could see their creature still can with a panel open. */
function makeWayForPanels(): void {
  effect(() => {
    const body = underPanel.value > 0 && untracked(() => creature(actor.value));
    return body ? keepAbovePanel(centreOf(body)) : undefined;
  });
}

/** A target that is off the screen cannot be picked. */
function showTargets(): void {
  const aimable = computed(() => targets.value.length > 0 && (armed.value ?? "asked"));
  aimable.subscribe((aiming) => {
    const body = creature(actor.value);
    if (!aiming || !body) return;
    const bodies = nearestFirst(
      body,
      targets.value.flatMap((id) => creature(id) ?? []),
    );
    const [own, ...others] = [body, ...bodies].map((each) => overPreview(around(each))) as [
      Box,
      ...Box[],
    ];
    if (hasSteered() && others.some((box) => isClear(box, 0))) return;
    reveal(joined(own, others[0] ?? own), others);
  });
}

/** An area that waits for Confirm is shown whole, and where a miss would land if that fits. */
function showArea(): void {
  computed(() => (spot.value?.pinned ? plan.value?.area : null)).subscribe((area) => {
    if (!area?.squares.length) return;
    const scattered = Object.values(area.scatter ?? {}).flat();
    reveal(overPreview(area.squares.map(squareBox).reduce(joined)), scattered.map(squareBox));
  });
}

/** A plan is shown from where the creature stands to whom it aims at. */
function showAdvice(): void {
  advice.subscribe((shown) => {
    if (!shown) return;
    const target = creature(shown.target);
    const rest = [...(shown.path ?? []).map(squareBox), ...(target ? [around(target)] : [])];
    reveal(around(shown.body), rest.map(overPreview));
  });
}

export function directCamera(): void {
  computed(() => staged.value?.turn).subscribe(() => {
    steeredBefore = steered.peek();
  });
  followTurns();
  followBlows();
  makeWayForPanels();
  showTargets();
  showArea();
  showAdvice();
}
