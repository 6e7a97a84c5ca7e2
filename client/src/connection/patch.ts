import type { UpdateFrame } from "./wire";

type Branch = Record<string, unknown>;
type Operation = { op: "add" | "remove" | "replace"; path: string; value?: unknown };

const unescaped = (token: string) => token.replaceAll("~1", "/").replaceAll("~0", "~");

function put(branch: Branch, key: string, value: unknown): void {
  // Plain assignment would mishandle a creature whose id is "__proto__".
  Object.defineProperty(branch, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/**
 * Applies a JSON Patch and leaves `document` as it was. Untouched parts keep their identity, and a
 * touched part is copied once for the whole patch, however many squares a brush stroke changed.
 */
export function patched<T>(document: T, patch: UpdateFrame["patch"]): T {
  const copies = new Set<unknown>();
  const holder: Branch = { "": document };
  for (const { op, path, value } of patch as Operation[]) {
    const keys = path.split("/").map(unescaped);
    const last = keys.pop() as string;
    let branch = holder;
    for (const key of keys) {
      let child = branch[key];
      if (typeof child !== "object" || child === null) throw new Error(`Nothing at ${path}`);
      if (!copies.has(child)) {
        child = Array.isArray(child) ? [...child] : { ...child };
        copies.add(child);
        put(branch, key, child);
      }
      branch = child as Branch;
    }
    if (Array.isArray(branch)) {
      const index = last === "-" ? branch.length : Number(last);
      branch.splice(index, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") delete branch[last];
    else put(branch, last, value);
  }
  return holder[""] as T;
}
