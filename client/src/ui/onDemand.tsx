/** Code that is kept out of a player's first load, and fetched when it is first wanted. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { toast } from "./toast";

/** The module that is being imported, or nothing and a word of why. */
export const loading = <Module,>(module: Promise<Module>) =>
  module.catch(() => void toast("That could not be loaded. Try again.", { kind: "danger" }));

/** Stands for the component of that name in a module. A dialog that cannot be had is closed. */
export function onDemand<Name extends string, Props extends object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  return (props: Props & { close?(): void }) => {
    useLayoutEffect(() => {
      if (loaded.peek()) return;
      void loading(load()).then((module) => {
        if (module) loaded.value = module[name];
        else props.close?.();
      });
    }, []);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
