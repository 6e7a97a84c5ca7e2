import type { Die, Modifier, RollView } from "../../connection";
import { classes } from "../../ui/classes";
import { capital, signed } from "../../ui/words";

const SUITS = ["♠", "♥", "♦", "♣"];
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];
const MOST_SHOWN = 30;

function OneDie({ die: { sides, value, kept, card } }: { die: Die }) {
  const suit = card == null ? null : Math.floor(card / sides) % SUITS.length;
  const face = suit === null ? `d${sides}: ${value}` : `${value} of ${SUIT_NAMES[suit]}`;
  const name = kept === false ? `${face}, dropped` : face;
  return (
    <span
      class={classes(suit === null ? "die" : "die flipped", kept === false && "dropped")}
      data-sides={sides}
      data-suit={suit === null ? undefined : SUIT_NAMES[suit]}
      role="img"
      aria-label={name}
      title={name}
    >
      {value}
      {suit !== null && SUITS[suit]}
    </span>
  );
}

export function parts(modifiers: readonly Modifier[] = []): string {
  return modifiers.map(({ value, source }) => `${signed(value)} ${source}`).join(" ");
}

/** The dice as they fell, each modifier with its source, and the total if it may be known. */
export function Dice({ roll }: { roll: RollView }) {
  const { dice, modifiers = [], expression, total, edges = [] } = roll;
  return (
    <>
      {dice.slice(0, MOST_SHOWN).map((die, index) => (
        <OneDie key={index} die={die} />
      ))}
      {dice.length > MOST_SHOWN && <span>and {dice.length - MOST_SHOWN} more</span>}
      {modifiers.length > 0 ? (
        <span>{parts(modifiers)}</span>
      ) : (
        expression && <span>{expression}</span>
      )}
      {total == null ? <i>+ hidden bonus</i> : <b>= {total}</b>}
      {edges.map(({ kind, source }) => (
        <span key={kind + source} class="edge" data-kind={kind}>
          {capital(kind)}: {source}
        </span>
      ))}
    </>
  );
}
