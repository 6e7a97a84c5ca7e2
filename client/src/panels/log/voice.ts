/** Who the message box speaks as. */
import { signal } from "@preact/signals";
import type { Speaker } from "../../connection";
import { writeInChat } from "./writing";

export interface Voice {
  label: string;
  speaker: Speaker;
}

export const voice = signal<Voice | null>(null);

/** Chooses a voice, and puts the cursor in the box. */
export function speakAs(label: string, speaker: Speaker): void {
  voice.value = { label, speaker };
  writeInChat();
}
