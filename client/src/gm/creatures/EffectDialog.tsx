/** A named effect or a condition, with what it changes and how long it lasts. */
import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Adjustment } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { NumberField, SelectField, Toggle } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { problemWith } from "../orders";
import { NameField } from "./NameField";
import { appliesEffects, givable } from "./suggestions";
import { named, type TargetsProps } from "./targets";

type Row = { on: NonNullable<Adjustment["on"]>; value: number | null; edge: Edge };
type Edge = "" | "advantage" | "disadvantage";

const MOST_ROWS = 10;
const BLANK: Row = { on: "roll", value: null, edge: "" };
const APPLIES = [
  ["roll", "All rolls"],
  ["attack", "Attacks"],
  ["save", "Saves"],
  ["check", "Checks"],
  ["damage", "Damage"],
  ["defence", "AC"],
  ["speed", "Speed"],
] as const;
const EDGES = [
  ["", "Neither"],
  ["advantage", "Advantage"],
  ["disadvantage", "Disadvantage"],
] as const;
const LASTS = [
  ["removed", "Until you end it"],
  ["rounds", "For some rounds"],
  ["next_roll", "For the next roll"],
  ["rest", "Until a rest"],
] as const;

const takesEdge = ({ on }: Row) => on !== "damage" && on !== "speed";

function adjustmentsOf(rows: Row[]): Adjustment[] {
  return rows
    .map((row) => ({
      on: row.on,
      value: row.value ?? 0,
      edge: (takesEdge(row) && row.edge) || null,
    }))
    .filter(({ value, edge }) => value || edge);
}

function Modifier({ row, name, set }: { row: Row; name: string; set(row: Row | null): void }) {
  return (
    <fieldset class="gm-modifier" aria-label={name}>
      <SelectField
        label="Changes"
        value={row.on}
        options={APPLIES}
        onChange={(on) => set({ ...row, on })}
      />
      <NumberField label="By" value={row.value} onChange={(value) => set({ ...row, value })} />
      <div>
        {takesEdge(row) && (
          <SelectField
            label={row.on === "defence" ? "Attackers have" : "With"}
            value={row.edge}
            options={EDGES}
            onChange={(edge) => set({ ...row, edge })}
          />
        )}
      </div>
      <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} onClick={() => set(null)} />
    </fieldset>
  );
}

function Modifiers({ rows, setRows }: { rows: Row[]; setRows(rows: Row[]): void }) {
  return (
    <>
      {rows.map((row, index) => (
        <Modifier
          key={index}
          name={`Modifier ${index + 1}`}
          row={row}
          set={(next) => setRows(next ? rows.with(index, next) : rows.toSpliced(index, 1))}
        />
      ))}
      <div class="row">
        <Button
          small
          icon={Plus}
          disabled={rows.length >= MOST_ROWS}
          onClick={() => setRows([...rows, BLANK])}
        >
          Add a modifier
        </Button>
      </div>
    </>
  );
}

export function EffectDialog({ targets, onClose }: TargetsProps) {
  const [name, setName] = useState("");
  const [rows, setRows] = useState([BLANK]);
  const [lasts, setLasts] = useState<(typeof LASTS)[number][0]>("removed");
  const [rounds, setRounds] = useState<number | null>(1);
  const [secret, setSecret] = useState(false);
  const give = () => {
    const duration = lasts === "rounds" ? { rounds } : { until: lasts };
    const effect = { name: name.trim(), adjustments: adjustmentsOf(rows), secret, ...duration };
    return problemWith({ type: "gm_effect", targets, effect });
  };
  return (
    <FormDialog
      title={`An effect on ${named(targets)}`}
      verb="Give it"
      onClose={onClose}
      onSubmit={give}
    >
      <NameField
        label="Name"
        placeholder="A condition, or any name"
        required
        value={name}
        onChange={setName}
        suggestions={givable().map(({ label }) => label)}
      />
      {appliesEffects() && <Modifiers rows={rows} setRows={setRows} />}
      <div class="gm-pair">
        <SelectField
          label="It lasts"
          value={lasts}
          options={LASTS.filter(([how]) => how !== "next_roll" || appliesEffects())}
          onChange={(next) => setLasts(next)}
        />
        {lasts === "rounds" && (
          <NumberField label="Rounds" required min={1} value={rounds} onChange={setRounds} />
        )}
      </div>
      <Toggle
        label="Secret"
        hint="Only you and the creature’s own side are told of it."
        value={secret}
        onChange={setSecret}
      />
    </FormDialog>
  );
}
