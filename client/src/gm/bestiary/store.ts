import { signal } from "@preact/signals";
import { api, type Sheet } from "../../connection";
import { openTab } from "../../ui/slots";
import { counted } from "../../ui/words";
import { fetched, reasonFor, sendFile } from "../requests";

export interface Beast {
  /** Absent until it is saved. */
  id?: number;
  side: string;
  sheet: Sheet;
}

export const bestiary = fetched<{ entries: Beast[] }>("bestiary/");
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
    type Answer = { added: number; replaced: number; warnings: string[] };
    const { added, replaced, warnings } = await sendFile<Answer>("bestiary/import/", file);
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
