import { useState } from "preact/hooks";
import type { Widget } from "../../forms/schema";
import { TextField } from "../../ui/Field";
import { counted } from "../../ui/words";
import { readDeck, writeDeck } from "./deck";

export const DeckField: Widget = ({ name, values, change }) => {
  const cards = values[name] as number[];
  const [text, setText] = useState(() => writeDeck(cards));
  return (
    <TextField
      label="Deck"
      place={name}
      hint={`${counted(cards.length, "card")}, written as in “1-13 x4, 20”.`}
      error={cards.length ? null : "That cannot be read as a deck."}
      value={text}
      onChange={(typed) => {
        setText(typed);
        change({ [name]: readDeck(typed) ?? [] });
      }}
    />
  );
};
