/** Narrows the bestiary by what its system sorts creatures by, such as their type. */
import { systemClient } from "../../systems";
import { Select } from "../../ui/Field";
import type { Beast } from "./store";

export type Wanted = Record<string, string>;

const facetsOf = ({ sheet }: Beast) => systemClient.value?.statBlocks?.facets(sheet) ?? {};

export function fits(beast: Beast, wanted: Wanted): boolean {
  const facets = facetsOf(beast);
  return Object.entries(wanted).every(([title, value]) => !value || facets[title] === value);
}

/** NaN unless it is a number, or a fraction such as 1/4. */
function amount(text: string): number {
  const [above = 0, below = 1] = text.split("/").map(Number);
  return above / below;
}

interface Props {
  all: Beast[];
  wanted: Wanted;
  onChange(wanted: Wanted): void;
}

export function Facets({ all, wanted, onChange }: Props) {
  const facets = all.map(facetsOf);
  const titles = Object.keys(facets[0] ?? {});
  if (!titles.length) return null;
  return (
    <div class="gm-facets">
      {titles.map((title) => {
        const values = [...new Set([wanted, ...facets].flatMap((each) => each[title] || []))];
        values.sort((a, b) => amount(a) - amount(b) || a.localeCompare(b));
        return (
          <Select
            key={title}
            name={title}
            value={wanted[title] ?? ""}
            options={[
              ["", `Any ${title.toLowerCase()}`],
              ...values.map((value) => [value, value] as const),
            ]}
            onChange={(value) => onChange({ ...wanted, [title]: value })}
          />
        );
      })}
    </div>
  );
}
