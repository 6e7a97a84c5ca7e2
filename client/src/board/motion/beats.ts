import type { EventView, FigureView, View } from "../../connection";
import { colours } from "../drawing/colours";
import { between, distance, type Point } from "../geometry";
import { centreOf, middleOf, sizeOf } from "../grid";
import { blast, callOut, ripple, risingText, shot, sightline, slash, sparks } from "./flourishes";
import { enliven } from "./lively";
import { rolled } from "./rolled";
import { cast, type Flourish, flourish, middleOfFigure, recast, type Token, walk } from "./stage";

/** What a beat may do. Times are at normal speed; a hurried table divides them. */
type Stage = { view: View; hurry: number; show(ms: number, paint: Flourish, slot?: string): void };
/** How one kind of event looks, and for how many ms it holds up the next. */
type Beat = {
  ms: number | ((event: EventView) => number);
  play(event: EventView, stage: Stage): void;
};

const STEP_MS: Record<string, number> = { charge: 85, pushed: 80, placed: 160, teleport: 500 };
const LONGEST_WALK_MS = 1600;
const CRIES: Record<string, string> = {
  overwatch: "Overwatch!",
  opportunity: "Opportunity attack!",
  brace: "Braced!",
};

function topOf(figure: FigureView): Point {
  const [x, y] = middleOfFigure(figure);
  return [x, y - sizeOf(figure)[1] / 2];
}

function amend(id: string, change: Partial<Token>): void {
  const token = cast.peek().get(id);
  if (token) recast(id, { ...token, ...change });
}

const walkTime = ({ path = [], kind }: EventView) =>
  Math.min(LONGEST_WALK_MS, Math.max(1, path.length - 1) * (STEP_MS[kind ?? ""] ?? 130));

const healthBeat = (sign: string, word: string, colour: string): Beat => ({
  ms: ({ target }) => (target ? 380 : 0),
  play({ target, amount }, { view, show }) {
    if (!target) return;
    const { health, wounds } = view.creatures[target.id] ?? {};
    if (wounds) amend(target.id, { health, wounds });
    show(500, ripple(middleOfFigure(target), target.span[0] * 0.55, colour));
    show(
      1300,
      risingText(amount == null ? word : sign + amount, middleOfFigure(target), colour),
      `health ${target.id}`,
    );
  },
});

const BEATS: Partial<Record<EventView["type"], Beat>> = {
  move: {
    ms: (event) => (event.actor ? walkTime(event) : 0),
    play(event, { view, hurry, show }) {
      const { actor, path = [], kind } = event;
      if (!actor) return;
      const [{ span }, left] = [actor, cast.peek().get(actor.id)?.offset];
      const offset = view.creatures[actor.id]?.offset;
      amend(actor.id, { at: path.at(-1) ?? actor.at, span, offset });
      if (kind !== "teleport") return walk(actor.id, path, walkTime(event) / hurry, left);
      for (const [index, at] of path.entries()) {
        const way = index < path.length - 1 ? "in" : "out";
        show(900, sparks(centreOf({ at, span }), span[0] * 0.6, way));
      }
    },
  },
  vanish: {
    ms: 0,
    play({ actor }, { show }) {
      if (!actor) return;
      show(600, ripple(middleOfFigure(actor), actor.span[0] * 0.4, colours.neutral));
      recast(actor.id, null);
    },
  },
  reaction: {
    ms: ({ actor }) => (actor ? 600 : 0),
    play({ actor, target, kind }, { show }) {
      if (!actor) return;
      if (target) show(1000, sightline(middleOfFigure(actor), middleOfFigure(target)));
      show(
        1100,
        callOut(CRIES[kind ?? ""] ?? "Reaction!", topOf(actor), colours.warn),
        `over ${actor.id}`,
      );
    },
  },
  action: {
    ms: ({ actor, target }) => (actor && target ? 320 : 0),
    play({ actor, target, ranged, kind }, { show, hurry }) {
      if (!actor) return;
      const from = middleOfFigure(actor);
      const to = target ? middleOfFigure(target) : from;
      if (kind === "vanish") recast(actor.id, null);
      if (kind === "appear" || kind === "vanish")
        show(900, sparks(from, actor.span[0] * 0.6, kind === "appear" ? "out" : "in"));
      else if (kind === "charge")
        show(900, callOut("Charge!", topOf(actor), colours.accent), `over ${actor.id}`);
      else if (!distance(from, to)) show(500, ripple(from, actor.span[0] * 0.55, colours.accent));
      else if (ranged) show(1400, shot(from, to));
      else {
        const at = cast.peek().get(actor.id)?.at ?? actor.at;
        const lunge = between([0, 0], [to[0] - from[0], to[1] - from[1]], 0.3 / distance(from, to));
        walk(actor.id, [at, [at[0] + lunge[0], at[1] + lunge[1]], at], 260 / hurry);
        if (kind === "attack") show(450, slash(from, to));
      }
    },
  },
  check: {
    ms: ({ actor, target, roll, kind }) =>
      (actor || target) && roll && kind !== "initiative" ? 800 : 0,
    play(event, { show }) {
      const roller = event.actor ?? event.target;
      if (roller && event.roll && lengthOf(event))
        show(1600, rolled(event, event.roll, topOf(roller)), `over ${roller.id}`);
    },
  },
  damage: healthBeat("−", "Hit", colours.danger),
  healing: healthBeat("+", "Healed", colours.good),
  condition: {
    ms: 0,
    play({ target, kind, success }) {
      if (!target || !kind) return;
      const others =
        cast
          .peek()
          .get(target.id)
          ?.conditions?.filter((name) => name !== kind) ?? [];
      amend(target.id, { conditions: success ? [...others, kind] : others });
    },
  },
  door: {
    ms: 200,
    play({ squares = [] }, { show }) {
      for (const square of squares) show(500, ripple(middleOf(square), 0.6, colours.ink));
    },
  },
  scatter: {
    ms: 500,
    play({ actor }, { show }) {
      if (actor)
        show(900, callOut("It goes wide!", topOf(actor), colours.warn), `over ${actor.id}`);
    },
  },
  burst: {
    ms: ({ squares }) => (squares?.length ? 600 : 0),
    play({ squares }, { show }) {
      if (squares?.length) show(1200, blast(squares));
    },
  },
  turn: {
    ms: 0,
    play({ actor }, { show }) {
      if (actor) show(700, ripple(middleOfFigure(actor), actor.span[0] * 0.8, colours.accent));
    },
  },
};

export function lengthOf(event: EventView): number {
  const ms = BEATS[event.type]?.ms ?? 0;
  return typeof ms === "number" ? ms : ms(event);
}

/** Starts an event's motion. `view` is how things stand once its whole update has been played. */
export function perform(event: EventView, view: View, hurry: number): void {
  const beat = BEATS[event.type];
  void enliven(event, hurry);
  if (!beat) return;
  for (const figure of [event.actor, event.target])
    if (figure && !cast.peek().has(figure.id))
      recast(figure.id, { ...view.creatures[figure.id], ...figure });
  // What is written has to stay long enough to be read, however fast the tokens move.
  beat.play(event, {
    view,
    hurry,
    show: (ms, paint, slot) => flourish(ms / Math.min(hurry, 1.5), paint, slot),
  });
}
