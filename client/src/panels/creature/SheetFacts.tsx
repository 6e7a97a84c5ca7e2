import { Fragment } from "preact";
import { manifest } from "../../connection";
import { phrase, phrasesOf } from "../../forms/phrases";
import { entryOf, fieldsOf, isNumber, type Schema, type Values } from "../../forms/schema";
import { type FactsProps, systemClient } from "../../systems";
import { Button } from "../../ui/Button";
import { capital, signed } from "../../ui/words";
import { entries, figures, IDENTITY, sheetSchema } from "../sheet/summary";
import "./card.css";

/** A sheet in brief, with or without a token: the system's own facts, or else generated ones. */
export function SheetFacts(props: FactsProps) {
  if (!systemClient.value) return null;
  const { statBlocks } = systemClient.value;
  if (statBlocks?.suits(props.sheet)) return <statBlocks.StatBlock {...props} />;
  const Facts = systemClient.value.SheetFacts ?? GeneratedFacts;
  return <Facts {...props} />;
}

/** The fields that anybody may know, of a creature whose sheet the viewer is not sent. */
export function PublicFacts({ known = {} }: { known?: Values }) {
  if (!systemClient.value || systemClient.value.SheetFacts) return null;
  const said = fieldsOf(sheetSchema.value).flatMap(([name, field]) => {
    const words =
      field["x-fact"] === "figure" ? { ...field, "x-fact": `${field.title} {}` } : field;
    return phrase(words, known[name]) || [];
  });
  return said.length > 0 && <p class="soft">{said.join(", ")}</p>;
}

/** The maps of named numbers, and by name each number that can be rolled. */
function rollable(sheet: Values) {
  const maps = fieldsOf(sheetSchema.value).flatMap(([name, field]) =>
    isNumber(entryOf(field) ?? {}) && field["x-fact"] !== "none" ? name : [],
  );
  const { checks = [], saves = [] } = manifest.value ?? {};
  const numbers = new Map<string, number>();
  for (const name of [...checks, ...saves])
    numbers.set(name, typeof sheet[name] === "number" ? sheet[name] : 0);
  for (const map of maps)
    for (const [name, value] of Object.entries(sheet[map] ?? {}))
      numbers.set(name, value as number);
  return { maps, numbers };
}

function headingOf(list: string) {
  const field = sheetSchema.value.properties?.[list];
  return field?.["x-group"] ?? field?.title;
}

function wordsFor(schema: Schema, values: Values): string {
  if (!schema.properties) return phrase(schema, values);
  return values.text ? `${values.text}` : phrasesOf(schema, values, "name").join(", ");
}

/** `headed` puts each list under its heading. An entry's own `text` stands for its figures. */
export function GeneratedFacts({ sheet, roll, headed }: FactsProps & { headed?: boolean }) {
  const { maps, numbers } = rollable(sheet);
  const large = figures(sheet).filter(({ name }) => !roll || !numbers.has(name));
  const listed = entries(sheet);
  const said = [...figures(sheet).map(({ name }) => name), ...listed.map(({ list }) => list)];
  const rest = phrasesOf(sheetSchema.value, sheet, ...IDENTITY, ...said, ...(roll ? maps : []));
  return (
    <>
      <dl class="figures">
        {large.map(({ name, field, value }) => (
          <div key={name}>
            <dt>{field.title}</dt>
            <dd>{`${value}`}</dd>
          </div>
        ))}
      </dl>
      {roll && numbers.size > 0 && (
        <fieldset class="row rolls" aria-label="Roll">
          {[...numbers].map(([name, value]) => (
            <Button key={name} small onClick={() => roll(name)}>
              {capital(name)} <b>{signed(value)}</b>
            </Button>
          ))}
        </fieldset>
      )}
      {listed.map(({ list, schema, values }, index) => (
        <Fragment key={index}>
          {headed && list !== listed[index - 1]?.list && <h3>{headingOf(list)}</h3>}
          <p>
            {!!values.name && <b>{capital(`${values.name}`)} </b>}
            <span class="soft">{wordsFor(schema, values)}</span>
          </p>
        </Fragment>
      ))}
      {headed && rest.length > 0 && <h3>Senses and skills</h3>}
      {rest.length > 0 && <p class="soft">{rest.join(", ")}</p>}
    </>
  );
}
