import { live } from "../../connection";
import { act } from "../../tools/act";
import { SelectField } from "../../ui/Field";

const CHOICES = [
  ["gm", "Only the GM"],
  ["approved", "Players, with the GM’s approval"],
  ["players", "Players, freely"],
] as const;

const HINTS = {
  gm: "Players can still make a character, and keep its gear, money and notes.",
  approved: "New characters and changes wait for you under Characters. Gear and money do not.",
  players: "Each edits the sheets of their own characters.",
};

/** The settings `players_edit_sheets` and `approve_changes`, as one choice. */
export function EditingChoice() {
  const settings = live.value?.view.settings;
  const unjudged = settings?.players_edit_sheets ? "players" : "gm";
  const value = settings?.approve_changes ? "approved" : unjudged;
  return (
    <SelectField<keyof typeof HINTS>
      label="Who changes sheets"
      hint={HINTS[value]}
      value={value}
      options={CHOICES}
      onChange={(who) =>
        act({
          type: "set_table",
          players_edit_sheets: who !== "gm",
          approve_changes: who === "approved",
        })
      }
    />
  );
}
