/** Turns where the player points into the command that a click would send. */
import { computed } from "@preact/signals";
import {
  covers,
  creatureAt,
  type Footprint,
  grid,
  inUnits,
  middleOf,
  type Point,
  type Square,
  squareOf,
} from "../../board";
import type {
  ActionOffer,
  AnyCommand,
  AreaOffer,
  AttackOffer,
  Charge,
  Command,
  CreatureView,
  Fall,
  Lane,
  Route,
  SaveOffer,
} from "../../connection";
import { systemClient } from "../../systems";
import { counted } from "../../ui/words";
import {
  actor,
  creature,
  inCombat,
  isGm,
  mayAct,
  movesByTurn,
  movesFreely,
  nameOf,
  ownPrompt,
} from "./actor";
import { clickClosesCard } from "./card";
import * as chosen from "./choices";
import { type Door, doors } from "./doors";
import { heightNotes, type Note, provokeNotes } from "./notes";
import { aim, armedOffer, preview, stepsTo } from "./preview";
import { striking } from "./striking";

export interface Intent {
  command: AnyCommand;
  title: string;
  notes?: Note[];
  /** The turn's preview does not cover it, so the server is asked about this very command. */
  ask?: boolean;
  /** Sent instead, if `command` is too far. */
  longer?: AnyCommand;
  longerTitle?: string;
  /** An attack that may need a move first. Unless `atOnce`, the first click only picks its target. */
  strike?: { weapon: ActionOffer; atOnce: boolean };
  /** A short label for the board. */
  tag?: string;
  path?: Square[];
  /** Where the token would end up. */
  ghost?: Footprint;
  target?: string;
  door?: Door;
  lane?: Lane | null;
  attack?: AttackOffer | null;
  area?: AreaOffer | null;
  /** The way that the server has found to a far place. */
  route?: Route;
  falls?: Fall[];
  point?: Point;
  saves?: SaveOffer[];
  /** What it does, in words. */
  about?: string;
  /** A click does this, and sends nothing: more is still to be picked. */
  gather?(): void;
  /** Each of several quick clicks counts. */
  repeats?: boolean;
}

/** The place that puts a footprint under the pointer, held by its middle or where it was taken. */
export const placeUnder = (point: Point, body: Footprint): Square => landing(point, body).at;
const landing = (point: Point, body: Footprint) =>
  grid.value.dropped(body, point, chosen.dragged.value?.grip);

/** With no grid, the command also says just where the token rests. A preview does without that. */
export function toRest({ command, ghost }: Pick<Intent, "command" | "ghost">): AnyCommand {
  return ghost?.offset ? ({ ...command, offset: ghost.offset } as AnyCommand) : command;
}

type Travel =
  | { type: "move"; path: Square[]; to?: Square }
  | { type: "charge"; waypoints: Square[]; target: string | null };

/** A prompt is answered with the same choices that the action itself takes. */
function order(
  { type, ...fields }: Travel,
  more: Pick<Charge, "actions" | "weapon"> = {},
): Command {
  const who = { actor: actor.value ?? "" };
  if (ownPrompt.value) return { type: "answer", ...who, accept: true, ...fields };
  return { type, ...who, mode: chosen.mode.value, ...fields, ...more } as Command;
}

function placing(id: string, body: CreatureView, at: Point): Intent | null {
  const ghost = landing(at, body);
  const to = ghost.at;
  if (String(to) === String(body.at) && !ghost.offset) return null;
  const command: Command = { type: "gm_place", target: id, at: to };
  return { command, title: `Put ${body.name} here`, ghost };
}

function moving(body: CreatureView, at: Point): Intent | null {
  const ghost = landing(at, body);
  const to = ghost.at;
  const via = chosen.legs.value.flat();
  const steps = stepsTo(to);
  // Out of reach, the straight way is put to the server, which says what is wrong with it.
  const rest = steps?.map((step) => step.at) ?? grid.value.line(via.at(-1) ?? body.at, to);
  const path = [...via, ...rest];
  if (!path.length && !ghost.offset) return null;
  const shown = { command: order({ type: "move", path }), ghost };
  const end = steps?.at(-1);
  if (!end && movesFreely.value) {
    const command = order({ type: "move", path: via, to });
    return { ...shown, command, title: "Move here", ask: true, path: via };
  }
  if (!end || end.pass_only) {
    const title = end || inCombat.value ? "Move here" : "Move here in a straight line";
    return { ...shown, title, ask: true, path: via };
  }
  const priced = inCombat.value && !ownPrompt.value;
  const cost = priced && end.actions ? ` · ${counted(end.actions, "Action")}` : "";
  const difficult = steps?.filter((step) => step.difficult).length;
  const notes = provokeNotes(steps?.flatMap((step) => step.provokes ?? []) ?? []);
  if (difficult) notes.push({ text: counted(difficult, "difficult square"), rule: "MOVE-3" });
  notes.push(...heightNotes(body, path, chosen.mode.value === "fly"));
  const tag = inUnits(end.feet) + cost;
  return { ...shown, title: `Move ${tag}`, tag, path, notes };
}

/** The lane to show for a target: the safest, and of those the cheapest, unless a cost is chosen. */
export function laneTo(target: string): Lane | undefined {
  const actions = chosen.chargeActions.value;
  return preview.value?.lanes
    .filter((lane) => lane.target === target && (actions ?? lane.actions) === lane.actions)
    .sort((a, b) => b.chance - a.chance || a.actions - b.actions)[0];
}

function charging(body: CreatureView, at: Point, target: string | null): Intent {
  const laid = chosen.legs.value.flat();
  const lane = target && !laid.length ? laneTo(target) : undefined;
  const weapon = chosen.chargeWeapon.value ?? undefined;
  const actions = (lane?.actions ?? chosen.chargeActions.value ?? undefined) as Charge["actions"];
  const offers = preview.value?.actions.filter((offer) => offer.aim === "lane" && !offer.refusal);
  const charge = (title: string, waypoints: Square[]): Intent => {
    const command = order({ type: "charge", waypoints, target }, { actions, weapon });
    const longer =
      !actions && offers?.[1]
        ? order({ type: "charge", waypoints, target }, { actions: 2, weapon })
        : undefined;
    return { command, longer, title, lane, target: target ?? undefined, ask: true };
  };
  const end = placeUnder(at, body);
  const enemy = creature(target);
  if (!enemy) {
    const waypoints = String(laid.at(-1)) === String(end) ? laid : [...laid, end];
    return { ...charge("Charge to here", waypoints), ghost: { at: end, span: body.span } };
  }
  // With no lane to offer, the straight way is put to the server, which says what is wrong with it.
  const short = grid.value
    .line(body.at, end)
    .findLast((square) => !covers(enemy, middleOf(square)));
  return charge(`Charge ${enemy.name}`, lane?.waypoints ?? (laid.length ? laid : [short ?? end]));
}

export function swinging(door: Door): Intent | null {
  const open = door.state !== "open";
  const title = `${open ? "Open" : "Close"} the door`;
  const offer = preview.value?.actions.find((each) => each.aim === "door");
  const inReach = mayAct.value && offer?.targets?.includes(door.id);
  if (isGm.value && !inReach && aim.value !== "door") {
    const command: Command = { type: "gm_door", door: door.id, state: open ? "open" : "closed" };
    return { command, title: `${title} as the GM`, door };
  }
  if (!actor.value) return null;
  const command: Command = { type: "door", actor: actor.value, door: door.id, open };
  const cost = offer?.actions ? ` · ${counted(offer.actions, "Action")}` : "";
  return { command, title: title + cost, door, ask: !inReach };
}

function aiming(at: Point, target: string | null): Intent | null {
  const offer = armedOffer.value;
  if (!offer) return null;
  const { command } = offer;
  if (offer.aim === "creature") {
    if (!target) return null;
    const attack = preview.value?.attacks.find(
      (each) => each.target === target && each.weapon === command.weapon && !each.refusal,
    );
    const title = `${offer.label}: ${nameOf(target)}`;
    return { command: { ...command, target }, title, target, attack, ask: !attack };
  }
  const square = squareOf(at);
  const placed = { title: offer.label, ask: true };
  if (offer.aim !== "corner" || !grid.value.square)
    return { ...placed, command: { ...command, square } };
  const nearest = `${at[1] - square[1] > 0.5 ? "s" : "n"}${at[0] - square[0] > 0.5 ? "e" : "w"}`;
  const corner = chosen.corner.value ?? (nearest as chosen.Corner);
  const point: Point = [square[0] + +corner.endsWith("e"), square[1] + +corner.startsWith("s")];
  return { ...placed, command: { ...command, square, corner }, point };
}

const pointed = computed((): Intent | null => {
  const spot = chosen.spot.value;
  if (!spot) return null;
  const body = creature(actor.value);
  const held = chosen.dragged.value?.id;
  const heldBody = creature(held);
  if (held && heldBody) {
    const walks = held === actor.value && aim.value === "path";
    const lifted = !movesByTurn.value && !stepsTo(placeUnder(spot.at, heldBody));
    if (isGm.value && (!walks || lifted)) return placing(held, heldBody, spot.at);
    return moving(heldBody, spot.at);
  }
  const under = spot.creature ?? creatureAt(spot.at);
  const strike = aim.value === "path" && !spot.door && !chosen.legs.value.length && striking(under);
  if (clickClosesCard.value) return strike || null;
  const door = doors.value.find((each) => each.id === spot.door);
  if (door && !ownPrompt.value && (!chosen.armed.value || aim.value === "door")) {
    return swinging(door);
  }
  if (!body) return null;
  const living = creature(under)?.wounds === "dead" ? null : under;
  switch (aim.value) {
    case "path": {
      // A click on a creature picks it, unless the move is a prompt's or may share its square.
      const end = stepsTo(placeUnder(spot.at, body))?.at(-1);
      const shares = end && !end.pass_only && !movesFreely.value;
      const picks = living && !ownPrompt.value && (living === actor.value || !shares);
      return picks ? strike || null : moving(body, spot.at);
    }
    case "lane":
      return living === actor.value ? null : charging(body, spot.at, living);
    case "creature":
    case "corner":
    case "direction":
    case "square":
      return aiming(spot.at, under);
    default:
      return null;
  }
});

export const intent = computed(() => {
  const amend = systemClient.value?.picking?.amend;
  return amend ? amend(pointed.value) : pointed.value;
});
