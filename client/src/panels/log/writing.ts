/** The line in the message box, and the ways that typing gets there. */
import { signal } from "@preact/signals";
import { openTab } from "../../ui/slots";
import { typedKey } from "../../ui/typedKey";
import { COMMAND_WORDS } from "./reading";

export const draft = signal("");
/** Set until the box, which may not be on screen yet, has taken the focus. */
export const wantsFocus = signal(false);

let openedBySlash = false;

/** What the slash key does. */
export function writeInChat(): void {
  openedBySlash = !draft.peek();
  openTab.value = "log";
  wantsFocus.value = true;
}

/** "/w gm …" typed at the board must not lose its slash to the key that opens the chat. */
export function setDraft(text: string): void {
  const [, word] = (openedBySlash && text.match(/^(\S*)\s/)) || [];
  if (word !== undefined || !text) openedBySlash = false;
  draft.value = word && COMMAND_WORDS.includes(word.toLowerCase()) ? `/${text}` : text;
}

/** A letter typed on one of the chat's buttons or lines is meant for the box, and is no shortcut. */
export function typeInBox(event: KeyboardEvent): void {
  const target = event.target as Element;
  const types = /^(shift\+)?.$/u.test(typedKey(event));
  if (types && !target.closest("input, select")) {
    event.stopPropagation();
    document.getElementById("chat")?.focus();
  }
}
