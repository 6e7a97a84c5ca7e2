/** The line above the action bar: what a click would do, and the choices that bear on it. */
import { Check, MapPin, X } from "lucide-preact";
import { animating } from "../../board";
import { view } from "../../connection";
import { stepBack } from "../../tools/play";
import { actor, creature, inCombat, isGm, mayAct, ownPrompt } from "../../tools/play/actor";
import * as chosen from "../../tools/play/choices";
import { addWaypoint } from "../../tools/play/hand";
import type { Note } from "../../tools/play/notes";
import { commit, plan } from "../../tools/play/plan";
import { aim, armedOffer, preview } from "../../tools/play/preview";
import { targets } from "../../tools/play/targets";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { RuleLink } from "../../ui/RuleLink";
import { Segments } from "../../ui/Segments";
import { choices, counted } from "../../ui/words";
import { cost, explained } from "./ActionBar";
import { buttons } from "./buttons";

const HINTS: Record<string, string> = {
  path: "Pick a square to move to",
  lane: "Pick an enemy to charge, or a square to name one later",
  creature: "Pick a target",
  corner: "Pick a square, near the corner where it should burst",
  direction: "Pick a square to point it at",
  door: "Pick a door",
};

const NOBODY: Record<string, string> = {
  lane: "No enemy can be charged from here",
  creature: "No enemy is in range",
};

const set =
  <T,>(choice: { value: T }) =>
  (value: T) => {
    choice.value = value;
  };

function ChargeChoices() {
  const melee = creature(actor.value)?.sheet?.weapons?.filter(({ kind }) => kind === "melee") ?? [];
  return (
    <>
      <Segments
        label="Actions to spend"
        value={chosen.chargeActions.value ?? 0}
        options={[
          [0, "Best"],
          ...[1, 2].map((count) => [count, counted(count, "Action")] as const),
        ]}
        onChange={(count) => set(chosen.chargeActions)(count || null)}
      />
      {melee.length > 1 && (
        <Select
          name="Weapon"
          value={chosen.chargeWeapon.value ?? melee[0]?.name ?? ""}
          options={melee.map(({ name }) => [name, name])}
          onChange={set(chosen.chargeWeapon)}
        />
      )}
    </>
  );
}

function Choices() {
  const travels = aim.value === "path" || aim.value === "lane";
  const modes = preview.value?.modes ?? [];
  const pinned = chosen.spot.value?.pinned && plan.value;
  const bends = travels && inCombat.value && !plan.value?.target && !plan.value?.door;
  return (
    <div class="strip-choices">
      {travels && modes.length > 1 && !ownPrompt.value && (
        <Segments
          label="Way of moving"
          value={chosen.mode.value}
          options={choices(...modes)}
          onChange={set(chosen.mode)}
        />
      )}
      {aim.value === "lane" && !ownPrompt.value && <ChargeChoices />}
      <div class="row">
        {(chosen.armed.value || chosen.legs.value.length > 0 || pinned) && (
          <Button small icon={X} onClick={stepBack}>
            {chosen.legs.value.length && !pinned ? "Remove waypoint" : "Cancel"}
          </Button>
        )}
        {pinned && bends && (
          <Button small icon={MapPin} onClick={addWaypoint}>
            Go by here
          </Button>
        )}
        {pinned && (
          <Button small kind="primary" icon={Check} onClick={() => commit()}>
            Confirm
          </Button>
        )}
      </div>
    </div>
  );
}

function words(): { title?: string; notes: Note[] } {
  const offer = buttons.value.find(({ id }) => id === explained.value)?.offer;
  const refusal = offer ? offer.refusal : plan.value?.refusal;
  const why: Note[] = refusal ? [{ text: refusal.message, tone: "warn", rule: refusal.rule }] : [];
  if (offer) {
    const about = { text: offer.about, rule: offer.rule };
    return { title: `${offer.label} · ${cost(offer)}`, notes: [about, ...why] };
  }
  if (plan.value) return { title: plan.value.title, notes: refusal ? why : plan.value.notes };
  if (
    isGm.value &&
    !actor.value &&
    !inCombat.value &&
    Object.keys(view.value?.creatures ?? {}).length
  ) {
    return { title: "Drag a creature, or pick one to command it", notes: [] };
  }
  const nobody = NOBODY[aim.value];
  const notes: Note[] = nobody && !targets.value.length ? [{ text: nobody }] : [];
  const hint = HINTS[aim.value];
  const lead = armedOffer.value && aim.value !== "lane" ? `${armedOffer.value.label}: ` : "";
  return { title: hint && (lead ? lead + hint.toLowerCase() : hint), notes };
}

export function Notes({ notes }: { notes: Note[] }) {
  return notes.map(({ text, tone, rule }, index) => (
    <span key={index} class="note" data-tone={tone}>
      {text} <RuleLink rule={rule} />
    </span>
  ));
}

export function Strip() {
  const { title, notes } = words();
  const stuck = aim.value === "path" && !preview.value?.reach.length && !plan.value;
  const idle =
    !explained.value && (animating.value || (stuck && mayAct.value && !chosen.legs.value.length));
  if (!title || idle || aim.value === "form") return null;
  return (
    <section class="strip floating" aria-label="Preview">
      <div class="strip-words">
        <strong>{title}</strong>
        <Notes notes={notes} />
      </div>
      <Choices />
    </section>
  );
}
