/** How the server's offers are laid out on the bar, by the look that each action declares. */
import { computed } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import { clamp } from "../../board";
import { type ActionOffer, type Look, manifest } from "../../connection";
import { dockWidth, screen } from "../../covers";
import { systemClient } from "../../systems";
import { idOf } from "../../tools/play/choices";
import { turnAnswer } from "../../tools/play/preview";
import { ICONS } from "./icons";

const PLACES = ["front", "timely", "back", "end"];
/** The pixels that a button needs on a phone's bar. */
const BUTTON_WIDTH = 60;
const FEWEST_COLUMNS = 4;
const MOST_LISTS = 2;
const canHover = matchMedia("(hover: hover)");

export interface ActionButton {
  id: string;
  type: string;
  offer: ActionOffer;
  look: Look;
  icon: LucideIcon;
  key?: string;
  /** It is only in one of the system's own lists. */
  tucked?: boolean;
}

export const buttons = computed((): ActionButton[] => {
  let number = 0;
  // Until the next actor's preview comes, the last one's buttons keep the bar and its keys alive.
  const last = turnAnswer.last.value.reply?.preview;
  const offers = last?.type === "turn" ? last.actions : [];
  const all = offers
    .filter((offer) => offer === offers.find((first) => idOf(first) === idOf(offer)))
    .flatMap((offer) => {
      const { type } = offer.command;
      const look = manifest.value?.actions[type]?.look;
      if (!look) return [];
      const place = offer.button.place ?? look.place;
      const icon = ICONS[offer.button.icon ?? look.icon] ?? ICONS.bolt;
      return { id: idOf(offer), type, offer, icon, look: { ...look, place } };
    })
    .sort((a, b) => PLACES.indexOf(a.look.place) - PLACES.indexOf(b.look.place));
  const tucked = systemClient.value?.bar?.tucked(all) ?? [];
  return all.map((button) => {
    if (tucked.includes(button)) return { ...button, tucked: true };
    const { numbered } = button.look;
    const key = button.offer.button.key ?? button.look.key;
    return {
      ...button,
      key: numbered ? (++number < 10 ? String(number) : undefined) : key || undefined,
    };
  });
});

/** What a phone's bar has no room for goes under More: what needs no aim, Move, then the last. */
export const layout = computed(() => {
  const end = buttons.value.find(({ look }) => look.place === "end");
  const rest = buttons.value.filter((button) => button !== end && !button.tucked);
  const always = rest.filter(({ look }) => look.place === "front");
  // These are taken at a press, and only under More can a finger read about them first.
  const instant = always.filter(({ offer, look }) => offer.aim === "none" && !look.numbered);
  const front = new Set([
    ...always.filter((button) => canHover.matches || !instant.includes(button)),
    ...rest.filter(({ look, offer }) => look.place === "timely" && !offer.refusal),
  ]);
  const across = Math.floor(dockWidth.value / BUTTON_WIDTH);
  const lists = systemClient.value?.bar ? MOST_LISTS : 0;
  const room = { wide: Infinity, upright: across, sideways: 2 * across }[screen.value] - lists;
  const walks = always.filter(({ offer }) => offer.aim === "path");
  const numbered = always.filter(({ look }) => look.numbered);
  for (const spare of [...instant, ...walks, ...numbered.toReversed(), ...always.toReversed()])
    if (front.size > room) front.delete(spare);
  const back = rest
    .filter((button) => !front.has(button))
    .sort((a, b) => +!!a.offer.refusal - +!!b.offer.refusal);
  const columns = clamp(front.size + lists, FEWEST_COLUMNS, across);
  return { front: [...front], back, end, columns };
});
