import { type Die, type Modifier, manifest, type RollView } from "../../connection";
import { classes } from "../../ui/classes";
import { capital, signed } from "../../ui/words";

const SUITS = ["♠", "♥", "♦", "♣"];
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];
const MOST_SHOWN = 30;
const FUDGE_FACES = ["−", "0", "+"];
const FUDGE_NAMES = ["minus", "blank", "plus"];
const MARKS = { success: "✓", failure: "✗", rerolled: "" };

function OneDie({ die: { sides, value, kept, card, mark, fudge } }: { die: Die }) {
  const suit = card == null ? null : Math.floor(card / sides) % SUITS.length;
  const rolled = fudge ? `Fudge die: ${FUDGE_NAMES[value + 1]}` : `d${sides}: ${value}`;
  const face = suit === null ? rolled : `${value} of ${SUIT_NAMES[suit]}`;
  const fate = mark ?? (kept === false && "dropped");
  const name = fate ? `${face}, ${fate}` : face;
  return (
    <span
      class={classes(suit === null ? "die" : "die flipped", kept === false && "dropped")}
      data-sides={sides}
      data-mark={mark}
      data-suit={suit === null ? undefined : SUIT_NAMES[suit]}
      role="img"
      aria-label={name}
      title={name}
    >
      {fudge ? FUDGE_FACES[value + 1] : value}
      {suit !== null && SUITS[suit]}
      {mark && MARKS[mark]}
    </span>
  );
}

export function parts(modifiers: readonly Modifier[] = []): string {
  return modifiers.map(({ value, source }) => `${signed(value)} ${source}`).join(" ");
}

/** The values that an expression read. They may be a number of dice, so they take no sign. */
function named(values: readonly Modifier[]): string {
  return `(${values.map(({ value, source }) => `${source} is ${value}`).join(", ")})`;
}

export function Faces({ dice }: Pick<RollView, "dice">) {
  return (
    <>
      {dice.slice(0, MOST_SHOWN).map((die, index) => (
        <OneDie key={index} die={die} />
      ))}
      {dice.length > MOST_SHOWN && <span>and {dice.length - MOST_SHOWN} more</span>}
    </>
  );
}

/** In place of what an enemy's sheet adds. A game that the table does not judge may add nothing. */
export const Untold = () => (
  <i>{manifest.value?.applies_effects === false ? "the rest is secret" : "+ hidden bonus"}</i>
);

/** The dice as they fell, each modifier with its source, and the total if it may be known. */
export function Dice({ roll }: { roll: RollView }) {
  const { dice, modifiers = [], expression, total, edges = [] } = roll;
  return (
    <>
      <Faces dice={dice} />
      {expression && <span>{expression}</span>}
      {modifiers.length > 0 && <span>{expression ? named(modifiers) : parts(modifiers)}</span>}
      {total == null ? <Untold /> : <b>= {total}</b>}
      {edges.map(({ kind, source }) => (
        <span key={kind + source} class="edge" data-kind={kind}>
          {capital(kind)}: {source}
        </span>
      ))}
    </>
  );
}
