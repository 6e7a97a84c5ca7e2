/** Whom an import would add or change, and the rows that it cannot read. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inUnits } from "../../board";
import {
  type BestiaryItem,
  type BestiaryPreview,
  healthName,
  type Unreadable,
} from "../../connection";
import { phrasesOf } from "../../forms/phrases";
import { fieldsOf, isNumber, type Values } from "../../forms/schema";
import { entries, figures, IDENTITY, sheetSchema } from "../../panels/sheet/summary";
import { type StatBlocks, systemClient } from "../../systems";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/words";

const AT_FIRST = 4;
const MORE = 200;
/** Ends the title of a field whose value is too long to read here. */
const AS_JSON = " as JSON";

interface ListProps<T> {
  title: string;
  items: readonly T[];
  class?: string;
  /** An item's name, and what there is to say of it. */
  children(item: T): [string, ComponentChildren];
}

interface AddedProps {
  sheet: BestiaryItem["sheet"];
  blocks: StatBlocks;
  alone: boolean;
}

/** A line that opens to its stat block, which is drawn only then: a file may hold hundreds. */
function Added({ sheet, blocks: { StatBlock, summary }, alone }: AddedProps) {
  const [open, setOpen] = useState(alone);
  return (
    <details class="gm-added" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{sheet.name}</strong> <span>{summary(sheet)}</span>
      </summary>
      {open && <StatBlock sheet={sheet} />}
    </details>
  );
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
              {name && <strong>{name}</strong>}{" "}
              {typeof about === "string" ? <span>{about}</span> : about}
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
    `${sheet.max_health} ${healthName()}`,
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
  const blocks = systemClient.value?.statBlocks;
  return (
    <>
      <List title="Changed" items={changed}>
        {({ name, fields }) => [
          name,
          fields
            .map(({ field, before, after }) =>
              field.endsWith(AS_JSON)
                ? `${field.replace(AS_JSON, "")} replaced`
                : `${field} ${before || "none"} → ${after || "none"}`,
            )
            .join(" · "),
        ]}
      </List>
      <List title="Added" items={added}>
        {(item) =>
          blocks?.suits(item.sheet)
            ? [
                "",
                <Added key="block" sheet={item.sheet} blocks={blocks} alone={added.length === 1} />,
              ]
            : [item.sheet.name, facts(item)]
        }
      </List>
    </>
  );
}
