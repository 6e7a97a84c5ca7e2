/** Experience: the GM shares it out, and a player is told of a new level. */
import { signal } from "@preact/signals";
import { Award, ChevronsUp, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type CharacterView, type FifthSheet, replayed, view } from "../../../connection";
import { change, reasonFor } from "../../../panels/characters/sending";
import { characters } from "../../../panels/characters/store";
import { act } from "../../../tools/act";
import { inCombat, isGm } from "../../../tools/play/actor";
import { Button, IconButton } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { NumberField, Toggle } from "../../../ui/Field";
import { FormDialog } from "../../../ui/FormDialog";
import { buildOf, EXPERIENCE, mayLevelUp, sheetOf } from "./build";
import { levelUp } from "./Choosing";

const onScene = () => Object.entries(view.value?.creatures ?? {});

const party = () =>
  onScene().filter(
    ([, { side, sheet, wounds }]) =>
      side === "party" && wounds !== "dead" && (sheet as FifthSheet | null)?.build,
  );

/** What the fallen enemies that have yet to be counted are worth. */
const earned = () =>
  onScene()
    .filter(([, { side, health, counts }]) => side !== "party" && health === 0 && !counts?.counted)
    .reduce((sum, [, { sheet }]) => sum + (sheet as FifthSheet).xp, 0);

const isBetweenFights = () => !inCombat.value && !replayed.value;
export const mayShare = () => !!view.value?.gm && isBetweenFights() && party().length > 0;

function ShareDialog({ close }: { close(): void }) {
  const [amount, setAmount] = useState<number | null>(earned() || null);
  const [milestone, setMilestone] = useState(false);
  const [among, setAmong] = useState(party().map(([id]) => id));
  const share = () =>
    change({ type: "share_experience", among, ...(milestone ? { milestone } : { amount }) }).then(
      reasonFor,
    );
  return (
    <FormDialog
      title="Share experience"
      verb="Share"
      disabled={!among.length}
      onSubmit={share}
      onClose={close}
    >
      {!milestone && (
        <NumberField
          label="XP in all"
          hint={
            amount && among.length
              ? `${Math.floor(amount / among.length).toLocaleString()} each.`
              : undefined
          }
          required
          min={1}
          value={amount}
          onChange={setAmount}
        />
      )}
      <Toggle
        label="A milestone: enough for the next level"
        value={milestone}
        onChange={setMilestone}
      />
      <fieldset>
        <legend class="soft">Among</legend>
        {party().map(([id, { name }]) => (
          <Toggle
            key={id}
            label={name}
            value={among.includes(id)}
            onChange={(on) => setAmong(on ? [...among, id] : among.filter((other) => other !== id))}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}

const shareExperience = () => openDialog((close) => <ShareDialog close={close} />);

export const ShareButton = () => (
  <IconButton icon={Award} label="Share experience" onClick={shareExperience} />
);

/** The banner that was closed. It comes back when it has something else to say. */
const dismissed = signal("");

function Banner(props: { words: string; verb: string; run(): void }) {
  if (dismissed.value === props.words) return null;
  const dismiss = () => {
    dismissed.value = props.words;
  };
  return (
    <section class="banner floating" aria-label="Experience">
      <Award size={16} aria-hidden />
      {props.words}
      <Button small kind="primary" onClick={props.run}>
        {props.verb}
      </Button>
      <IconButton icon={X} label="Not now" onClick={dismiss} />
    </section>
  );
}

export function ExperienceNotice() {
  if (mayShare() && earned()) {
    const words = `The party has earned ${earned().toLocaleString()} XP.`;
    return (
      <Banner words={words} verb="Share it out" run={() => act({ type: "share_experience" })} />
    );
  }
  const ready = (characters.value ?? []).filter((one) => {
    const build = buildOf(sheetOf(one));
    return build && one.approved && one.creature.wounds !== "dead" && mayLevelUp(build);
  });
  const [first] = ready;
  if (!first || isGm.value || !isBetweenFights()) return null;
  const words = `${first.creature.name} can reach level ${sheetOf(first).level + 1}.`;
  return <Banner words={words} verb="Level up" run={() => levelUp(first)} />;
}

/** On the sheet. The GM may give a level without the experience for it. */
export function Progress({ character }: { character: CharacterView }) {
  const build = buildOf(sheetOf(character));
  if (!build) return null;
  const { level = 1, experience = 0 } = build;
  const [from = 0, next] = EXPERIENCE.slice(level - 1);
  return (
    <div class="row hero-progress">
      {next && <progress aria-label="Experience" max={next - from} value={experience - from} />}
      <small class="soft">
        {experience.toLocaleString()}
        {next && ` of ${next.toLocaleString()}`} XP
      </small>
      {next && character.approved && (isGm.value || mayLevelUp(build)) && (
        <Button
          small
          kind={mayLevelUp(build) ? "primary" : undefined}
          icon={ChevronsUp}
          onClick={() => levelUp(character)}
        >
          Level up
        </Button>
      )}
    </div>
  );
}
