/** How the server's offers are laid out on the bar: their icons, keys and places. */
import { computed } from "@preact/signals";
import {
  Anchor,
  ArrowDownToLine,
  ArrowUpFromLine,
  BowArrow,
  BrickWall,
  ChevronsRight,
  DoorOpen,
  Eye,
  FlaskRound,
  Footprints,
  Grab,
  Hand,
  HeartPulse,
  Link2Off,
  type LucideIcon,
  RotateCw,
  Search,
  Shield,
  Sparkles,
  Sword,
  Unlink,
  VenetianMask,
  Zap,
} from "lucide-preact";
import { tool } from "../../board";
import type { ActionOffer, AnyCommand } from "../../connection";
import { actor, creature, isGm } from "../../tools/play/actor";
import { arm, armed, idOf } from "../../tools/play/choices";
import { commit } from "../../tools/play/plan";
import { turnAnswer } from "../../tools/play/preview";
import { refuse } from "../../ui/refusal";

/** `front` is always on the bar, `timely` only when it can be taken, and `back` under More. */
type Look = [icon: LucideIcon, key: string | undefined, place: "front" | "timely" | "back"];

const LOOKS: Record<string, Look> = {
  move: [Footprints, "m", "front"],
  attack: [Sword, undefined, "front"],
  throw: [FlaskRound, undefined, "front"],
  power: [Sparkles, undefined, "front"],
  charge: [ChevronsRight, "c", "front"],
  overwatch: [Eye, "o", "front"],
  dodge: [Shield, "d", "front"],
  stand: [ArrowUpFromLine, "z", "timely"],
  escape: [Unlink, "y", "timely"],
  release: [Link2Off, "shift+j", "timely"],
  stabilize: [HeartPulse, "i", "timely"],
  pivot: [RotateCw, "shift+q", "timely"],
  brace: [Anchor, "r", "back"],
  grapple: [Grab, "j", "back"],
  push: [Hand, "u", "back"],
  hide: [VenetianMask, "h", "back"],
  search: [Search, "s", "back"],
  take_cover: [BrickWall, "k", "back"],
  drop_prone: [ArrowDownToLine, "shift+z", "back"],
  door: [DoorOpen, "t", "back"],
  end_turn: [Zap, "e", "front"],
};
const ORDER = Object.keys(LOOKS);
const NUMBERED = ["attack", "throw", "power"];

export interface ActionButton {
  id: string;
  type: string;
  offer: ActionOffer;
  icon: LucideIcon;
  key?: string;
  front: boolean;
}

export const typeOf = (offer: ActionOffer) => String(offer.command.type);

export const buttons = computed((): ActionButton[] => {
  const rank = (offer: ActionOffer) => (ORDER.indexOf(typeOf(offer)) + 100) % 100;
  const weapons = creature(actor.value)?.sheet?.weapons ?? [];
  let number = 0;
  // Until the next actor's preview comes, the last one's buttons keep the bar and its keys alive.
  const last = turnAnswer.last.value.reply?.preview;
  const offers = last?.type === "turn" ? last.actions : [];
  // A charge for one Action and a charge for two share a button.
  return offers
    .filter((offer) => offer === offers.find((first) => idOf(first) === idOf(offer)))
    .sort((a, b) => rank(a) - rank(b))
    .map((offer) => {
      const type = typeOf(offer);
      const [icon, key, place] = LOOKS[type] ?? [Zap, undefined, "back"];
      const shoots = weapons.find(({ name }) => name === offer.command.weapon)?.kind === "ranged";
      return {
        id: idOf(offer),
        type,
        offer,
        icon: shoots ? BowArrow : icon,
        key: NUMBERED.includes(type) && ++number < 10 ? String(number) : key,
        front: place === "front" || (place === "timely" && !offer.refusal),
      };
    });
});

/** Does the action or, if it needs aiming, takes it in hand. */
export async function choose(id: string): Promise<void> {
  await turnAnswer.settled();
  const offer = buttons.peek().find((button) => button.id === id)?.offer;
  if (!offer) return;
  tool.value = null;
  const aimIt = () => arm(offer.aim === "path" || armed.peek() === id ? null : id);
  if (offer.aim === "none") {
    await commit({ command: offer.command as AnyCommand });
  } else if (offer.refusal) refuse(offer.refusal, isGm.peek() ? aimIt : undefined);
  else aimIt();
}
