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
  Hourglass,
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
import { windowSize } from "../../board";
import type { ActionOffer } from "../../connection";
import { actor, creature } from "../../tools/play/actor";
import { idOf } from "../../tools/play/choices";
import { turnAnswer } from "../../tools/play/preview";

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
  end_turn: [Hourglass, "e", "front"],
};
const ORDER = Object.keys(LOOKS);
const NUMBERED = ["attack", "throw", "power"];
/** Up to this width the bar has a row to itself, and needs so many pixels for each button. */
const PHONE_WIDTH = 640;
const BUTTON_WIDTH = 62;
const canHover = matchMedia("(hover: hover)");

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

/** What a phone's bar has no room for goes under More: Dodge, Move, then the last weapons. */
export const layout = computed(() => {
  const ofType = (...types: string[]) => buttons.value.filter(({ type }) => types.includes(type));
  const [end] = ofType("end_turn");
  const rest = buttons.value.filter((button) => button !== end);
  // Dodge is taken at a press, and only under More can a finger read about it first.
  const front = new Set(
    rest.filter(({ front, type }) => front && (canHover.matches || type !== "dodge")),
  );
  const [width] = windowSize.value;
  const room = width > PHONE_WIDTH ? Infinity : Math.floor(width / BUTTON_WIDTH);
  for (const spare of [...ofType("dodge"), ...ofType("move"), ...ofType(...NUMBERED).reverse()])
    if (front.size > room) front.delete(spare);
  const back = rest
    .filter((button) => !front.has(button))
    .sort((a, b) => +!!a.offer.refusal - +!!b.offer.refusal);
  return { front: [...front], back, end };
});
