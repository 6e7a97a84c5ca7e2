import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

type IconSet = { icons: Record<string, { body: string }> };

const read = (path: string | URL) => readFileSync(path, "utf8");

/** The whole set is 6 MB, so we ship a chosen list and whatever our creatures and badges use. */
function wanted(): string[] {
  const chosen = read(new URL("portraits.txt", import.meta.url)).match(/\S+/g) ?? [];
  const worn = globSync([
    "../vtt/**/*.{json,py}",
    "../rules/systems/**/icons.json",
    "src/board/tokens/*.ts",
  ]).flatMap((path) => read(path).match(/(?<="icon:)[a-z0-9-]+(?=")/g) ?? []);
  return [...new Set([...chosen, ...worn])].sort();
}

/** Emits each built-in portrait as a file of its own, with an index of their names. */
export function portraits(): Plugin {
  return {
    name: "portraits",
    generateBundle() {
      const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
      const { icons } = JSON.parse(read(path)) as IconSet;
      const emit = (file: string, source: string) =>
        this.emitFile({ type: "asset", fileName: `portraits/${file}`, source });
      const names = wanted();
      for (const name of names) {
        const { body } = icons[name] ?? this.error(`game-icons has no picture called "${name}"`);
        const box = 'viewBox="0 0 512 512" width="512" height="512" color="#f6efe0"';
        emit(`${name}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${body}</svg>`);
      }
      emit("index.json", JSON.stringify(names));
    },
  };
}
