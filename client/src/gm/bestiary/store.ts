import { signal } from "@preact/signals";
import { api, type Bestiary, type BestiaryEntry, type BestiaryImport } from "../../connection";
import { openTab } from "../../ui/slots";
import { counted } from "../../ui/words";
import { reasonFor } from "../failures";
import { fetched } from "../fetched";
import { sendFile } from "../jobs/files";

/** An entry that may be unsaved, and so have no id, or come from the board, where any word is a side. */
export type Beast = Pick<BestiaryEntry, "sheet"> & { id?: number; side: string };

export const bestiary = fetched<Bestiary>("bestiary/");
/** What became of the last file. */
export const imported = signal<{ text: string; warnings?: string[]; failed?: true } | null>(null);

export async function save({ id, ...body }: Beast): Promise<void> {
  await api(id ? `bestiary/${id}/` : "bestiary/", { method: id ? "PUT" : "POST", body });
  await bestiary.refresh();
}

export async function discard({ id }: Beast): Promise<void> {
  await api(`bestiary/${id}/`, { method: "DELETE" });
  await bestiary.refresh();
}

export async function importBestiary(file: File): Promise<void> {
  openTab.value = "bestiary";
  try {
    const { added, replaced, warnings } = await sendFile<BestiaryImport>("bestiary/import/", file);
    await bestiary.refresh();
    const also = replaced ? `, and replaced ${replaced} of the same name` : "";
    imported.value = { text: `Added ${counted(added, "creature")}${also}.`, warnings };
  } catch (error) {
    imported.value = { text: `${file.name} was not read. ${reasonFor(error)}`, failed: true };
  }
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Every word typed must be somewhere in its name, alias, side, size or tags, accents aside. */
export function matches({ side, sheet }: Beast, search: string): boolean {
  const about = plain([sheet.name, sheet.alias, side, sheet.size, sheet.tags].flat().join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => about.includes(word));
}
