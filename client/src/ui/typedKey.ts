/** A character of a script other than Latin, or the Arabic question mark. */
const NOT_LATIN = /[^\p{Script=Latin}\p{Script=Common}]|؟/u;

/** What a US keyboard has on the keys that shortcuts use, besides its letters and digits. */
const SYMBOLS: Record<string, [plain: string, shifted: string]> = {
  BracketLeft: ["[", "{"],
  BracketRight: ["]", "}"],
  Comma: [",", "<"],
  Period: [".", ">"],
  Slash: ["/", "?"],
  Minus: ["-", "_"],
  Equal: ["=", "+"],
};

type Press = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/** A Latin layout goes by what it types, wherever that is; any other by the place of the key. */
function character({ key, code, shiftKey }: Press): string {
  if (key === " ") return "space";
  const inPlace = code.match(/^(?:Key|Digit)(.)$/)?.[1] ?? SYMBOLS[code]?.[+shiftKey];
  return ((NOT_LATIN.test(key) && inPlace) || key).toLowerCase();
}

/** Names a key press as a shortcut's `key` does: "d", "shift+l", "mod+z". */
export function typedKey(press: Press): string {
  const key = character(press);
  // On a symbol, Shift is part of typing it and differs between layouts.
  const shift = press.shiftKey && /^[a-z]/.test(key);
  const mod = press.ctrlKey || press.metaKey;
  return `${mod ? "mod+" : ""}${press.altKey ? "alt+" : ""}${shift ? "shift+" : ""}${key}`;
}
