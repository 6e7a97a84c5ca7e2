/** Whom an import would add or change, and the rows that it cannot read. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inUnits } from "../../board";
import type { BestiaryItem, BestiaryPreview, Unreadable } from "../../connection";
import { phrasesOf } from "../../forms/phrases";
import { fieldsOf, isNumber, type Values } from "../../forms/schema";
import { entries, figures, IDENTITY, sheetSchema } from "../../panels/sheet/summary";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/words";

const AT_FIRST = 4;
const MORE = 200;

interface ListProps<T> {
  title: string;
  items: readonly T[];
  class?: string;
  /** An item's name, and what there is to say of it. */
  children(item: T): [string, ComponentChildren];
}

function List<T>({ title, items, class: extra, children: describe }: ListProps<T>) {
  const [most, setMost] = useState(AT_FIRST);
  if (!items.length) return null;
  return (
    <details open class={extra}>
      <summary>
        {title}: {items.length}
      </summary>
      <ul aria-label={title}>
        {items.slice(0, most).map((item, index) => {
          const [name, about] = describe(item);
          return (
            <li key={index}>
              <strong>{name}</strong> <span>{about}</span>
            </li>
          );
        })}
      </ul>
      {items.length > most && (
        <Button small onClick={() => setMost(most + MORE)}>
          Show {Math.min(MORE, items.length - most)} more
        </Button>
      )}
    </details>
  );
}

export function UnreadableRows({ rows }: { rows: Unreadable[] }) {
  return (
    <List title="Cannot be read" items={rows} class="gm-unreadable">
      {({ where, name, problem }) => [name ? `${where}: ${name}` : where, problem]}
    </List>
  );
}

function facts({ side, sheet }: BestiaryItem): string {
  const listed = entries(sheet);
  const distances = fieldsOf(sheetSchema.value).filter(
    ([, field]) => field["x-unit"] === "ft" && isNumber(field),
  );
  const measured = distances.map(([name]) => name);
  const figured = figures(sheet).filter(({ name }) => !measured.includes(name));
  const said = [...IDENTITY, ...figured.map(({ name }) => name), ...listed.map(({ list }) => list)];
  return [
    capital(side),
    capital(sheet.size),
    `${sheet.max_health} Health`,
    ...figured.map(({ field, value }) => `${field.title} ${value}`),
    ...distances.flatMap(([name, field]) => {
      const feet = ((sheet as Values)[name] ?? field.default) as number | null;
      return feet ? `${field.title} ${inUnits(feet)}` : [];
    }),
    ...listed.map(({ schema, values }) =>
      [values.name, phrasesOf(schema, values, "name").join(", ")].filter(Boolean).join(": "),
    ),
    ...phrasesOf(sheetSchema.value, sheet, "max_health", ...measured, ...said),
  ].join(" · ");
}

export function ImportedCreatures({ preview: { added, changed } }: { preview: BestiaryPreview }) {
  return (
    <>
      <List title="Changed" items={changed}>
        {({ name, fields }) => [
          name,
          fields
            .map(({ field, before, after }) => `${field} ${before || "none"} → ${after || "none"}`)
            .join(" · "),
        ]}
      </List>
      <List title="Added" items={added}>
        {(item) => [item.sheet.name, facts(item)]}
      </List>
    </>
  );
}
