/** The scenes that a split party is in, as the GM's controls name them. */
import { computed } from "@preact/signals";
import { gm } from "../table";

/** The scene shown comes first. It is empty while the party is together. */
export const groups = computed(() => {
  const { groups = [], scenes = [] } = gm.value ?? {};
  return groups.map((group) => ({
    ...group,
    name: scenes.find(({ id }) => id === group.scene)?.name ?? "",
    names: Object.values(group.heroes),
  }));
});

export const groupIn = (id: string | null) => groups.value.find(({ scene }) => scene === id);
