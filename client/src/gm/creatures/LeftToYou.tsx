/** What the rules leave to the GM, with the tools that settle it: in the log, and under the turn bar. */
import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type EventView, type Feature, log } from "../../connection";
import { nameOf } from "../../tools/play/actor";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { creatures, inCharge, roster } from "../table";
import { BENDS } from "./Bending";
import { openFor } from "./targets";

const isLeft = ({ kind, concerns }: EventView) => kind === "unjudged" && !!concerns;

/** The GM's tools, on those whom it was aimed at. Any can be dropped, and others added. */
export function HandOver({ event }: { event: EventView }) {
  const [changed, setTargets] = useState<string[] | null>(null);
  if (!isLeft(event) || !inCharge.value) return null;
  const targets = (changed ?? event.concerns ?? []).filter((id) => id in creatures.value);
  const others = roster.value.filter(([id]) => !targets.includes(id));
  return (
    <div class="row gm-hand-over">
      {BENDS.map(({ label, icon, Dialog }) => (
        <Button
          key={label}
          small
          icon={icon}
          disabled={!targets.length}
          onClick={() => openFor(Dialog, targets)}
        >
          {label}
        </Button>
      ))}
      {targets.map((id) => (
        <Button
          key={id}
          small
          kind="quiet"
          icon={X}
          aria-label={`Leave out ${nameOf(id)}`}
          onClick={() => setTargets(targets.filter((other) => other !== id))}
        >
          {nameOf(id)}
        </Button>
      ))}
      <Select
        name="Add a creature"
        value=""
        options={[["", "Add…"], ...others.map(([id, { name }]) => [id, name] as const)]}
        onChange={(id) => setTargets([...targets, id])}
      />
    </div>
  );
}

/** The text of the feature that the line names, from its user's sheet. */
function textOf({ actor, text }: EventView): string | undefined {
  const sheet = creatures.value[actor?.id ?? ""]?.sheet as { features?: Feature[] } | undefined;
  const names = ({ name }: Feature) => text.replace("part of ", "").includes(`leaves ${name} to`);
  return sheet?.features?.find(names)?.text;
}

const settled = signal<EventView | null>(null);

/** The last of this turn and the one before or, outside combat, of the last few entries. */
const latest = computed(() => {
  const recent = log.value.slice(-20).flatMap(({ events }) => events);
  const turns = recent.flatMap(({ type }, index) => (type === "turn" ? index : []));
  return recent.slice(turns.at(-2) ?? 0).findLast(isLeft);
});

export function LeftToYou() {
  const event = latest.value;
  if (!event || event === settled.value || !inCharge.value) return null;
  const text = textOf(event);
  return (
    <section class="banner gm-banner gm-left floating" aria-label="Left to you">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <p tabIndex={0}>
        {event.text}{" "}
        <span class="soft">{text && !event.text.includes(text.slice(0, 40)) && text}</span>
      </p>
      <IconButton
        icon={X}
        label="It is settled"
        onClick={() => {
          settled.value = event;
        }}
      />
      <HandOver key={event} event={event} />
    </section>
  );
}
