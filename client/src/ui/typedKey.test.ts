import { expect, test } from "vitest";
import { typedKey } from "./typedKey";

const NONE = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

test.each([
  ["Russian", "я", "KeyZ", { ctrlKey: true }, "mod+z"],
  ["Russian", "Я", "KeyZ", { metaKey: true, shiftKey: true }, "mod+shift+z"],
  ["Russian", "ъ", "BracketRight", {}, "]"],
  ["Russian", "?", "Digit7", { shiftKey: true }, "?"],
  ["Greek", "δ", "KeyD", {}, "d"],
  ["Hebrew", "ק", "KeyE", {}, "e"],
  ["Arabic", "لا", "KeyB", {}, "b"],
  ["Arabic", "؟", "Slash", { shiftKey: true }, "?"],
  ["Persian", "۱", "Digit1", {}, "1"],
  ["Hindi", "्", "KeyD", {}, "d"],
  ["AZERTY", "z", "KeyW", { ctrlKey: true }, "mod+z"],
  ["AZERTY", "a", "KeyQ", {}, "a"],
  ["AZERTY", "é", "Digit2", {}, "é"],
  ["AZERTY", "2", "Digit2", { shiftKey: true }, "2"],
  ["AZERTY", "€", "KeyE", {}, "€"],
  ["Dvorak", ".", "KeyE", {}, "."],
  ["Dvorak", "e", "KeyD", {}, "e"],
  ["Dvorak", ";", "KeyZ", { ctrlKey: true }, "mod+;"],
  ["any", "ArrowUp", "ArrowUp", { shiftKey: true }, "shift+arrowup"],
  ["any", " ", "Space", {}, "space"],
])("on %s, %s at %s with %j is %s", (_, key, code, held, name) => {
  expect(typedKey({ ...NONE, key, code, ...held })).toBe(name);
});
