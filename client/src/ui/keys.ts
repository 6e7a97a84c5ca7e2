import { useLayoutEffect } from "preact/hooks";
import { registry } from "./registry";
import { remembered } from "./remembered";
import { typedKey } from "./typedKey";

/** Something that can be done by name from the palette and, if it has a `key`, by that key. */
export interface Shortcut {
  label: string;
  /** Its heading on the sheet of keys. */
  group: string;
  /** As in `KeyboardEvent.key`, lower case, after any of `mod+`, `alt+`, `shift+` in that order. */
  key?: string;
  run(): void;
  when?(): boolean;
  /** Of two on one key that both apply, the lower runs. */
  order?: number;
  /** Keeps it out of the palette, where an arrow key or Escape makes no sense. */
  keyOnly?: boolean;
  /** Holding its key down does not repeat it. */
  once?: boolean;
}

/** Where a bare letter is a command. Somebody who dictates needs to keep them to the board. */
export const letterKeys = remembered("letters", "anywhere");

export function switchLetterKeys(): void {
  letterKeys.value = letterKeys.value === "anywhere" ? "on the board" : "anywhere";
}

const shortcuts = registry<Shortcut>();
export const addKey = shortcuts.add;
export const allShortcuts = shortcuts.all;

/** Holds shortcuts while a component is shown. */
export function useKeys(make: () => Shortcut[], inputs: unknown[]): void {
  useLayoutEffect(() => {
    const removers = make().map(addKey);
    return () => {
      for (const remove of removers) remove();
    };
  }, inputs);
}

const NAMES: Record<string, string> = {
  mod: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl",
  escape: "Esc",
  contextmenu: "Menu",
  arrowup: "↑",
  arrowdown: "↓",
  arrowleft: "←",
  arrowright: "→",
};

export function keyName(key: string): string {
  return key
    .split(/\+(?=.)/)
    .map((part) => NAMES[part] ?? part.charAt(0).toUpperCase() + part.slice(1))
    .join("+");
}

function belongsToPage(event: KeyboardEvent, pressed: string): boolean {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || document.querySelector("dialog:modal")) return true;
  if (pressed === "mod+k") return false;
  if (target.closest("textarea, select, input:not([type=checkbox], [type=radio])")) return true;
  const isLetter = /^(shift\+)?.$/.test(pressed);
  if (isLetter && letterKeys.value !== "anywhere") return !target.closest("[role=application]");
  const presses = pressed === "enter" || pressed === "space";
  return presses && target.closest("button, a, summary, input") !== null;
}

export function runKey(event: KeyboardEvent): void {
  if (!event.key) return; // Autofill sends key events with no key.
  const pressed = typedKey(event);
  if (belongsToPage(event, pressed)) return;
  const found = allShortcuts.value.find((each) => each.key === pressed && (each.when?.() ?? true));
  if (!found) return;
  event.preventDefault();
  if (!(found.once && event.repeat)) found.run();
}
