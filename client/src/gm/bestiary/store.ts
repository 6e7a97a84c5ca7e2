import { signal } from "@preact/signals";
import { api, type Bestiary, type BestiaryEntry } from "../../connection";
import { fetched } from "../fetched";

/** An entry that may be unsaved, and so have no id, or come from the board, where any word is a side. */
export type Beast = Pick<BestiaryEntry, "sheet"> & { id?: number; side: string };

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

/** Every word typed must be somewhere in its name, alias, side, size or tags, accents aside. */
export function matches({ side, sheet }: Beast, search: string): boolean {
  const tags = "tags" in sheet ? sheet.tags : [];
  const about = plain([sheet.name, sheet.alias, side, sheet.size, tags].flat().join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => about.includes(word));
}
