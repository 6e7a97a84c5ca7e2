import { signal } from "@preact/signals";
import { Ellipsis, Hourglass } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { ActionOffer } from "../../connection";
import { actor, creature, inCombat, mayAct, ownCreatures } from "../../tools/play/actor";
import { armed } from "../../tools/play/choices";
import { turnAnswer } from "../../tools/play/preview";
import { likelyTargets } from "../../tools/play/targets";
import { keyName, useKeys } from "../../ui/keys";
import { pointAt } from "../../ui/refusal";
import { capital, counted } from "../../ui/words";
import { Face } from "../creature/Face";
import { Health } from "../creature/Health";
import { show } from "../creature/show";
import { type ActionButton, buttons, choose } from "./buttons";

/** The button under the pointer or the focus, which the strip above the bar explains. */
export const explained = signal<string | null>(null);
const more = signal(false);

export function cost({ actions, feet, master, left, aim }: ActionOffer): string {
  if (feet && inCombat.value) return `${feet} ft${actions ? " of a new Move Action" : ""}`;
  if (aim === "lane") return `${counted(actions, "Action")}, or two to run farther`;
  const price = actions && inCombat.value ? counted(actions, "Action") : "Free";
  return [price, master && "Master", left != null && `${left} left`].filter(Boolean).join(", ");
}

function press(id: string, event: MouseEvent): void {
  // The second half of a double click would end the next creature's turn too.
  if (event.detail > 1) return;
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  pointAt(left, top + 10);
  more.value = false;
  explained.value = null;
  void choose(id);
}

const attributesOf = (id: string, offer: ActionOffer, key?: string) => ({
  "aria-label": offer.label,
  "aria-description": `${cost(offer)}. ${offer.refusal?.message ?? offer.about}`,
  "aria-keyshortcuts": key,
  onClick: (event: MouseEvent) => press(id, event),
});

function OnBar({ button: { id, type, offer, icon: Icon, key } }: { button: ActionButton }) {
  const explain = (on: boolean) => () => {
    explained.value = on ? id : null;
  };
  const inHand = armed.value === id || (!armed.value && type === "move" && mayAct.value);
  return (
    <button
      type="button"
      class="action"
      {...attributesOf(id, offer, key)}
      aria-pressed={offer.aim === "none" ? undefined : inHand}
      data-refused={!!offer.refusal}
      onPointerEnter={(event) => explain(event.pointerType === "mouse")()}
      onPointerLeave={explain(false)}
      onFocus={(event) => explain(event.currentTarget.matches(":focus-visible"))()}
      onBlur={explain(false)}
    >
      <span class="action-key" data-text={key && keyName(key).replace("Shift+", "⇧")} />
      <span class="pips">
        {Array.from({ length: inCombat.value ? offer.actions : 0 }, (_, index) => (
          <i key={index} />
        ))}
      </span>
      <Icon size={21} aria-hidden />
      <span class="action-name" data-left={offer.left}>
        {type === "throw" ? capital(String(offer.command.weapon)) : offer.label}
      </span>
    </button>
  );
}

function MoreActions({ rest }: { rest: ActionButton[] }) {
  const close = () => {
    more.value = false;
  };
  useKeys(
    () => [
      { key: "escape", label: "Cancel", group: "The board", run: close, order: 10, keyOnly: true },
    ],
    [],
  );
  useEffect(() => {
    const elsewhere = ({ target }: Event) => (target as Element).closest(".bar") || close();
    addEventListener("pointerdown", elsewhere);
    return () => removeEventListener("pointerdown", elsewhere);
  }, []);
  return (
    <fieldset class="more floating" aria-label="More actions">
      {rest.map(({ id, offer, icon: Icon, key }) => (
        <div key={id} class="stretching" data-refused={!!offer.refusal}>
          <Icon size={19} aria-hidden />
          <span>
            <button type="button" {...attributesOf(id, offer, key)}>
              {offer.label}
            </button>{" "}
            <small>· {cost(offer)}</small>
            <small class="more-about">{offer.refusal?.message ?? offer.about}</small>
          </span>
          {key && <kbd>{keyName(key)}</kbd>}
        </div>
      ))}
    </fieldset>
  );
}

function Who({ id }: { id: string }) {
  const body = creature(id);
  const others = ownCreatures.value.filter((other) => other !== id);
  if (!body) return null;
  return (
    <div class="who">
      <div class="stretching">
        <button type="button" aria-label={`${body.name}’s card`} onClick={() => show(id)}>
          <Face of={body} />
        </button>
        <span class="who-words">
          <b>{body.name}</b>
          <Health of={body} />
        </span>
      </div>
      {others.map((other) => (
        <button
          key={other}
          type="button"
          class="quiet"
          aria-label={`Switch to ${creature(other)?.name}`}
          onClick={() => show(other)}
        >
          <Face of={creature(other) ?? body} size="small" />
        </button>
      ))}
    </div>
  );
}

export function ActionBar() {
  const all = buttons.value;
  const end = all.find(({ type }) => type === "end_turn");
  const rest = all
    .filter(({ front }) => !front)
    .sort((a, b) => +!!a.offer.refusal - +!!b.offer.refusal);
  const attack = all.find(({ type, offer }) => type === "attack" && likelyTargets(offer).length);
  const strike = attack ?? all.find(({ type }) => type === "attack");
  useKeys(
    () =>
      [...all, ...(strike ? [{ ...strike, key: "a", offer: { label: "Attack" } }] : [])].map(
        ({ id, key, offer }) => ({
          key,
          label: offer.label,
          group: "Actions",
          once: true,
          run: () => choose(id),
        }),
      ),
    [all],
  );
  if (!actor.value) return null;
  return (
    <section class="bar floating" aria-label="Actions" aria-busy={!turnAnswer.fresh.value}>
      <Who id={actor.value} />
      <div class="actions">
        {all
          .filter((button) => button.front && button !== end)
          .map((button) => (
            <OnBar key={button.id} button={button} />
          ))}
      </div>
      <button
        type="button"
        class="action"
        aria-expanded={more.value}
        onClick={() => {
          more.value = !more.value;
        }}
      >
        <Ellipsis size={21} aria-hidden />
        <span class="action-name">More</span>
      </button>
      {more.value && <MoreActions rest={rest} />}
      {end && inCombat.value && <OnBar button={{ ...end, icon: Hourglass }} />}
    </section>
  );
}
