/** The line along the top of the bar: what the actor has left to spend, and what it is holding up. */
import type { ComponentChildren } from "preact";
import { inUnits } from "../../../board";
import { type CreatureView, view } from "../../../connection";
import { actor, creature, inCombat } from "../../../tools/play/actor";
import { preview } from "../../../tools/play/preview";
import { counted } from "../../../ui/words";
import { concentrationOf, slotsOf } from "./features";

const DEATH_SAVES = 3;
const LEGENDARY = "Legendary actions";

interface CountProps {
  /** For a screen reader. */
  words: string;
  left: number;
  most?: number;
  shape?: "diamond" | "triangle" | "square" | "good" | "bad";
  children?: ComponentChildren;
}

function Count({ words, left, most = 1, shape, children }: CountProps) {
  return (
    <span class="count" role="img" aria-label={words} title={words} data-spent={!left}>
      {children}
      {Array.from({ length: Math.max(most, left) }, (_, index) => (
        <i key={index} data-shape={shape} data-spent={index >= left} />
      ))}
    </span>
  );
}

function One({ name, left, shape }: { name: string; left: number } & Pick<CountProps, "shape">) {
  return (
    <Count words={`${name}: ${left ? "ready" : "spent"}`} left={left} shape={shape}>
      {name.replace(" Action", "")}
    </Count>
  );
}

function Turn() {
  const { actions, bonus, feet } = view.value ?? {};
  const attacks = Math.max(0, ...(preview.value?.actions ?? []).map((o) => o.picks?.attacks ?? 0));
  return (
    <>
      <One name="Action" left={actions ?? 0} shape="diamond" />
      {attacks > (actions ? 1 : 0) && <b>{counted(attacks, "attack")}</b>}
      <One name="Bonus Action" left={bonus ? 1 : 0} />
      <span data-spent={!feet}>{inUnits(feet ?? 0)}</span>
    </>
  );
}

function DeathSaves({ words }: { words: string }) {
  const [passed = 0, failed = 0] = words.match(/\d/g)?.map(Number) ?? [];
  return (
    <>
      <Count words={`Death saves passed: ${passed}`} left={passed} most={DEATH_SAVES} shape="good">
        Death saves passed
      </Count>
      <Count words={`Death saves failed: ${failed}`} left={failed} most={DEATH_SAVES} shape="bad">
        failed
      </Count>
    </>
  );
}

export function Slots({ level, left, most }: ReturnType<typeof slotsOf>[number]) {
  return (
    <Count
      words={`Level ${level} slots: ${left} of ${most}`}
      left={left}
      most={most}
      shape="square"
    >
      {level}
    </Count>
  );
}

export function LegendaryLeft({ body }: { body: CreatureView }) {
  const pool = body.pools?.find(({ name }) => name === LEGENDARY);
  if (!pool) return null;
  return (
    <Count words={`${LEGENDARY}: ${pool.left} of ${pool.most}`} left={pool.left} most={pool.most}>
      Legendary
    </Count>
  );
}

function Standing({ body }: { body: CreatureView }) {
  const [slots, held] = [slotsOf(body), concentrationOf(body)];
  const temporary = body.details?.["Temporary Hit Points"];
  return (
    <>
      {inCombat.value && view.value?.turn === actor.value && <Turn />}
      {inCombat.value && <One name="Reaction" left={body.has_reaction ? 1 : 0} shape="triangle" />}
      <LegendaryLeft body={body} />
      {temporary && <span class="means-good">+{temporary} temporary HP</span>}
      {held && <span class="means-held">Concentrating on {held}</span>}
      {slots.length > 0 && (
        <span class="means-slots">
          Slots
          {slots.map((slot) => (
            <Slots key={slot.level} {...slot} />
          ))}
        </span>
      )}
    </>
  );
}

export function Means() {
  const body = creature(actor.value);
  if (!body || body.wounds === "dead") return null;
  const dying = body.details?.dying;
  return (
    <fieldset class="means" aria-label="Left to spend">
      {dying ? <DeathSaves words={dying} /> : <Standing body={body} />}
    </fieldset>
  );
}
