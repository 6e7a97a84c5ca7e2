/** A spell, a feature or an item as a line that opens to its text. */
import type { ComponentChildren } from "preact";
import type { Feature } from "../../connection";
import { RulesText } from "../../ui/RulesText";
import "./fifth.css";

const MARKS: Record<string, string> = { partly: "Partly judged", not: "Judged by the GM" };
const COSTS: Record<string, string> = {
  action: "Action",
  bonus: "Bonus Action",
  reaction: "Reaction",
  legendary: "Legendary action",
  long: "Takes minutes",
};

/** Nothing, for what the table judges in full. */
export function JudgedMark({ judged = "full" }: { judged?: string }) {
  return MARKS[judged] ? <span class="badge judged-mark">{MARKS[judged]}</span> : null;
}

interface EntryProps {
  feature: Feature;
  /** Such as where it comes from. */
  note?: string;
  /** Buttons, under its text. */
  children?: ComponentChildren;
}

export function FeatureEntry({ feature, note, children }: EntryProps) {
  const { name, text, judged, left_to_gm, cost = "action", concentration, spell } = feature;
  const facts = [COSTS[cost], concentration && "Concentration", spell?.ritual && "Ritual", note];
  return (
    <details class="feature-entry">
      <summary>
        <b>{name}</b> <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
        <JudgedMark judged={judged} />
      </summary>
      <RulesText text={text} />
      {left_to_gm && <p class="notice">Left to the GM: {left_to_gm}</p>}
      {children && <div class="row">{children}</div>}
    </details>
  );
}
