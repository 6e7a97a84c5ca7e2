/** The form for a spell, an attack or any other feature, with the outcomes that the SRD's use. */
import { useState } from "preact/hooks";
import type { Feature } from "../../connection";
import { Fields, Widgets } from "../../forms/Fields";
import { fieldsOf, type Schema, type Values } from "../../forms/schema";
import { WIDGETS } from "../../panels/sheet/SheetForm";
import { sheetSchema } from "../../panels/sheet/summary";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import type { Reason } from "../../ui/faults";

const SECTIONS = {
  "Using it": ["cost", "uses", "refill", "concentration", "rounds", "spell"],
  "Its aim": ["aim"],
  "Its roll": ["attack", "save"],
  "What it does": ["outcomes"],
  "What its owner always has": ["grants"],
};
const PLACED = ["name", "text", ...Object.values(SECTIONS).flat()];

const PATTERNS: Record<string, Partial<Feature>> = {
  "An attack": {
    aim: { range: 60 },
    attack: { kind: "ranged" },
    outcomes: [{ do: "damage", dice: "2d6", type: "fire" }],
  },
  "A blast": {
    aim: { at: "sphere", range: 60, size: 10 },
    save: { ability: "dex", half: true },
    outcomes: [{ do: "damage", dice: "2d6", type: "fire" }],
  },
  "A condition": {
    aim: { range: 30 },
    save: { ability: "wis" },
    rounds: 10,
    outcomes: [{ do: "effect", conditions: ["frightened"] }],
  },
  Healing: { outcomes: [{ do: "heal", dice: "2d4" }] },
  "Only text": { aim: { at: "self" }, judged: "not" },
};

/** Resolves to the reason why it was not saved, or to null. */
type Save = (feature: Feature) => Promise<Reason | null>;

/** A fault's place starts at the sheet, and this form's boxes at the feature. */
const withinFeature = (reason: Reason | null) =>
  reason && typeof reason !== "string"
    ? { ...reason, place: reason.place.replace(/^.*?\]\./, "") }
    : reason;

function FeatureDialog(props: { start: Feature; save: Save; close(): void }) {
  const { start, save, close } = props;
  const [feature, setFeature] = useState(start);
  const [pattern, setPattern] = useState("");
  const change = (part: Values) => setFeature((old) => ({ ...old, ...part }));
  const schema = sheetSchema.value.properties?.features?.items as Schema;
  const fields = (names: string[]) => (
    <div key={pattern} class="fields">
      <Fields schema={schema} names={names} values={feature} change={change} />
    </div>
  );
  function follow(name: string): void {
    setPattern(name);
    setFeature({ ...start, name: feature.name, text: feature.text, ...PATTERNS[name] });
  }
  return (
    <FormDialog
      wide
      class="sheet-form feature-form"
      title={start.name || `A new ${start.spell ? "spell" : "feature"}`}
      verb="Save"
      onSubmit={() => save(feature).then(withinFeature)}
      onClose={close}
    >
      <Widgets.Provider value={WIDGETS}>
        {fields(["name"])}
        <Field label="Text">
          <textarea
            rows={3}
            maxLength={schema.properties?.text?.maxLength}
            value={feature.text ?? ""}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
          />
        </Field>
        {!start.name && (
          <fieldset class="row" aria-label="Start from">
            <span class="soft">Start from</span>
            {Object.keys(PATTERNS).map((name) => (
              <Button key={name} small aria-pressed={name === pattern} onClick={() => follow(name)}>
                {name}
              </Button>
            ))}
          </fieldset>
        )}
        {Object.entries(SECTIONS).map(([heading, names]) => (
          <section key={heading} class="stack" aria-label={heading}>
            <h3 class="form-heading">{heading}</h3>
            {fields(names)}
          </section>
        ))}
        <details>
          <summary>Triggers, pools, requirements and the rest</summary>
          {fields(fieldsOf(schema).flatMap(([name]) => (PLACED.includes(name) ? [] : name)))}
        </details>
      </Widgets.Provider>
    </FormDialog>
  );
}

/** A feature with no name is a new one. */
export function editFeature(start: Feature, save: Save): void {
  openDialog((close) => <FeatureDialog start={start} save={save} close={close} />);
}
