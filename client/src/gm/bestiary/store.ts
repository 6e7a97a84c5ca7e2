import { signal } from "@preact/signals";
import { api, type Bestiary, type BestiaryEntry } from "../../connection";
import { systemClient } from "../../systems";
import { fetched } from "../fetched";

/** An entry that may be unsaved, and so have no id, or come from the board, where any word is a side. */
export type Beast = Pick<BestiaryEntry, "sheet"> & {
  id?: number;
  side: string;
  /** It comes with the system, and `wholeSheet` gives the rest of its sheet. */
  published?: true;
};

export const keyOf = ({ id, sheet }: Beast) => id ?? sheet.name;

export const bestiary = fetched<Bestiary>("bestiary/");
/** What became of the last file. */
export const imported = signal<{ text: string; failed?: true } | null>(null);

export async function save({ id, ...body }: Beast): Promise<void> {
  await api(id ? `bestiary/${id}/` : "bestiary/", { method: id ? "PUT" : "POST", body });
  await bestiary.refresh();
}

export async function discard({ id }: Beast): Promise<void> {
  await api(`bestiary/${id}/`, { method: "DELETE" });
  await bestiary.refresh();
}

/** The entry that a creature on the board is a copy of. A second Harpy there is "Harpy 2". */
export async function entryFor({ name }: Beast["sheet"]): Promise<BestiaryEntry | undefined> {
  await bestiary.refresh();
  const called = (wanted: string) =>
    bestiary.data.value?.entries.find(
      ({ sheet }) => sheet.name.toLowerCase() === wanted.toLowerCase(),
    );
  return called(name) ?? called(name.replace(/ \d+$/, ""));
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Every word typed must be somewhere in its name, alias, side, size, tags or summary, accents aside. */
export function matches({ side, sheet }: Beast, search: string): boolean {
  const tags = "tags" in sheet ? sheet.tags : [];
  const blocks = systemClient.value?.statBlocks;
  const more = blocks ? [blocks.summary(sheet), ...Object.keys(blocks.facets(sheet))] : [];
  const about = plain([sheet.name, sheet.alias, side, sheet.size, tags, more].flat().join(" "));
  // A challenge of 1 is not one of 1/4 or of 10.
  const isWhole = (word: string) => blocks && /^\d+([/.]\d+)?$/.test(word);
  return plain(search)
    .split(/\s+/)
    .every((word) => (isWhole(word) ? about.split(" ") : about).includes(word));
}
