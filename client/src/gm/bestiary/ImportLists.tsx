/** Whom an import would add or change, and the rows that it cannot read. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { BestiaryItem, BestiaryPreview, Unreadable } from "../../connection";
import { Button } from "../../ui/Button";
import { capital, signed } from "../../ui/words";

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
  const modifiers = Object.entries(sheet.modifiers).map(
    ([name, bonus]) => `${capital(name)} ${signed(bonus)}`,
  );
  return [
    capital(side),
    capital(sheet.size),
    `${sheet.max_health} Health`,
    `AC ${sheet.ac}`,
    `${sheet.speed} ft`,
    sheet.fly_speed && `flies ${sheet.fly_speed} ft`,
    sheet.swim_speed && `swims ${sheet.swim_speed} ft`,
    ...sheet.weapons.map(({ name, bonus, damage }) => `${name} ${signed(bonus)} (${damage})`),
    modifiers.join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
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
