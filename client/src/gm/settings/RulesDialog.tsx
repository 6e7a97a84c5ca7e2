import { useEffect, useState } from "preact/hooks";
import { api, live, send, type Warnings as Verdict } from "../../connection";
import { openDialog } from "../../ui/Dialog";
import { FormDialog } from "../../ui/FormDialog";
import { Within } from "../../ui/faults";
import { Segments } from "../../ui/Segments";
import { choices, listed } from "../../ui/words";
import { Hint } from "../controls/Hint";
import { Warnings } from "../controls/Warnings";
import { reasonFor, reported } from "../failures";
import { showing } from "../jobs/store";
import { type Draft, OptionField, type OptionSchema } from "./OptionField";
import { SCATTER, ScatterTable } from "./ScatterTable";

/** The route's `OptionsForm`, with the parts of its JSON Schema that the form is built from. */
interface Catalogue {
  schema: { properties: Record<string, OptionSchema> };
  presets: Record<string, Draft>;
}

const TYPING_MS = 250;
const PRESETS: Record<string, string> = {
  standard: "Every rule in the rulebook is in play.",
  charger:
    "Manoeuvres against CMD, opportunity attacks on any move, 5/10/5 diagonals, square footprints.",
  void: "Cards in place of the d20, no opportunity attacks, no slipping past larger enemies.",
};

/** The server's word on a draft: what is wrong with it, or what the cards cannot reach. */
function useWarnings(options: Draft): string[] {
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

function RulesDialog({ schema, presets, onClose }: Catalogue & { onClose(): void }) {
  const schemas = schema.properties;
  const names = Object.keys(schemas);
  const groups = [...new Set(names.flatMap((name) => schemas[name]?.["x-group"] ?? []))];
  const [draft, setDraft] = useState({ ...live.value?.view.options } as Draft);
  const [group, setGroup] = useState(groups[0] ?? "");
  /** Counts presets chosen, so that boxes which keep their own text start again. */
  const [fresh, setFresh] = useState(0);
  const warnings = useWarnings(draft);
  const preset = String(draft.preset);
  const change = (part: Draft) => setDraft((old) => ({ ...old, ...part }));
  const changed = names.filter((name) => String(draft[name]) !== String(presets[preset]?.[name]));

  const field = (name: string) => {
    const scatter = SCATTER.includes(name);
    if (scatter && name !== SCATTER[0]) return null;
    return (
      <div key={name} class="contents" data-options={scatter ? SCATTER.join(" ") : name}>
        {scatter ? (
          <ScatterTable schemas={schemas} draft={draft} change={change} />
        ) : (
          <Within place={`options.${name}`}>
            <OptionField
              name={name}
              schema={schemas[name] as OptionSchema}
              value={draft[name] ?? null}
              onChange={(value) => change({ [name]: value })}
            />
          </Within>
        )}
      </div>
    );
  };
  const save = async () => {
    const { ok, message, fault } = await showing("Changing the rules…", () =>
      send({ type: "set_options", options: draft }),
    );
    const faulty = schemas[fault?.place.split(/\W/)[1] ?? ""];
    setGroup(faulty?.["x-group"] ?? group);
    return ok ? null : (fault ?? message ?? "The rules were not saved.");
  };

  return (
    <FormDialog title="The campaign’s rules" verb="Save" wide onSubmit={save} onClose={onClose}>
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
        {PRESETS[preset]}
        {changed.length > 0 &&
          ` You have changed: ${listed(changed.map((name) => schemas[name]?.title ?? name))}. Choosing a preset puts them back.`}
      </Hint>
      <Warnings warnings={warnings} />
      <Segments
        label="Part of the rules"
        value={group}
        options={choices(...groups)}
        onChange={(chosen) => setGroup(chosen)}
      />
      <div key={fresh} class="gm-options">
        {names.filter((name) => schemas[name]?.["x-group"] === group).map(field)}
      </div>
    </FormDialog>
  );
}

export async function editRules(): Promise<void> {
  const catalogue = await reported(api<Catalogue>("options/"));
  if (catalogue) openDialog((close) => <RulesDialog {...catalogue} onClose={close} />);
}
