import { useEffect, useState } from "preact/hooks";
import {
  api,
  live,
  manifest,
  type OptionsForm,
  send,
  type Warnings as Verdict,
} from "../../connection";
import { Fields, Widgets } from "../../forms/Fields";
import { expanded, fieldsOf, type Schema, type Values } from "../../forms/schema";
import { openDialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import { Within } from "../../ui/faults";
import { Segments } from "../../ui/Segments";
import { choices, listed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Warnings } from "../controls/Warnings";
import { reasonFor, reported } from "../failures";
import { showing } from "../jobs/store";
import { ActionsInPlay } from "./ActionsInPlay";

const TYPING_MS = 250;
const WIDGETS = { actions: ActionsInPlay };

const groupOf = (field?: Schema) => field?.["x-group"] ?? "General";

/** The server's word on a draft: what is wrong with it, or what the cards cannot reach. */
function useWarnings(options: Values): string[] {
  const [warnings, setWarnings] = useState<string[]>([]);
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found = await api<Verdict>("options/", { body: { options } }).then(
        (answer) => answer.warnings,
        (error) => [reasonFor(error)],
      );
      if (current) setWarnings(found);
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [options]);
  return warnings;
}

function RulesDialog({ schema: given, presets, onClose }: OptionsForm & { onClose(): void }) {
  // An empty box would not mean the field's default but the preset's value, so none may be empty.
  const [schema] = useState(() => {
    const whole = expanded(given);
    return {
      ...whole,
      required: fieldsOf(whole).flatMap(([name, { nullable }]) => (nullable ? [] : name)),
    };
  });
  const fields = fieldsOf(schema).filter(([name]) => name !== "preset");
  const drawn = fields.filter(([, field]) => field["x-widget"] !== "hidden");
  const groups = [...new Set(drawn.map(([, field]) => groupOf(field)))];
  const [draft, setDraft] = useState<Values>({ ...live.value?.view.options });
  const [group, setGroup] = useState(groups[0] ?? "");
  /** Counts presets chosen, so that boxes which keep their own text start again. */
  const [fresh, setFresh] = useState(0);
  const warnings = useWarnings(draft);
  const preset = String(draft.preset);
  const change = (part: Values) => setDraft((old) => ({ ...old, ...part }));
  const usual: Values = presets[preset] ?? {};
  const changed = fields.filter(
    ([name]) => JSON.stringify(draft[name]) !== JSON.stringify(usual[name]),
  );

  const save = async () => {
    const { ok, message, fault } = await showing("Changing the rules…", () =>
      send({ type: "set_options", options: draft }),
    );
    const faulty = schema.properties?.[fault?.place.split(/\W/)[1] ?? ""];
    if (faulty) setGroup(groupOf(faulty));
    return ok ? null : (fault ?? message ?? "The rules were not saved.");
  };

  return (
    <FormDialog title="The campaign’s rules" verb="Save" wide onSubmit={save} onClose={onClose}>
      {Object.keys(presets).length > 1 && (
        <>
          <div class="row">
            <strong>Start from</strong>
            <Segments
              label="Preset"
              value={preset}
              options={choices(...Object.keys(presets))}
              onChange={(name) => {
                change(presets[name] ?? {});
                setFresh(fresh + 1);
              }}
            />
          </div>
          <Hint>
            {manifest.value?.presets[preset]}
            {changed.length > 0 &&
              ` You have changed: ${listed(changed.map(([, { title }]) => `${title}`))}. Choosing a preset puts them back.`}
          </Hint>
        </>
      )}
      <Warnings warnings={warnings} />
      {groups.length > 1 && (
        <Segments
          label="Part of the rules"
          value={group}
          options={choices(...groups)}
          onChange={(chosen) => setGroup(chosen)}
        />
      )}
      <div key={fresh} class="gm-options">
        <Within place="options">
          <Widgets.Provider value={WIDGETS}>
            {drawn
              .filter(([, field]) => groupOf(field) === group)
              .map(([name]) => (
                <div key={name} class="contents" data-options={name}>
                  <Fields schema={schema} names={[name]} values={draft} change={change} />
                </div>
              ))}
          </Widgets.Provider>
        </Within>
      </div>
    </FormDialog>
  );
}

export async function editRules(): Promise<void> {
  const catalogue = await reported(api<OptionsForm>("options/"));
  if (catalogue) openDialog((close) => <RulesDialog {...catalogue} onClose={close} />);
}
