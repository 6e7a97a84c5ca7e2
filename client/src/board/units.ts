/** How the campaign measures, from its options. Distances are kept as `FEET` to a square. */
import { computed } from "@preact/signals";
import { view } from "../connection";
import { FEET } from "./geometry";
import { type Measures, USUAL_MEASURES } from "./measuring";

const options = computed(() => view.value?.options as Partial<Measures> | undefined);

export const measures = computed((): Measures => ({ ...USUAL_MEASURES, ...options.value }));

export const unit = () => measures.value.scale.unit;

export const toUnits = (feet: number) =>
  Math.round((feet / FEET) * measures.value.scale.per_square * 100) / 100;

export const fromUnits = (length: number) => (length / measures.value.scale.per_square) * FEET;

/** A kept distance as the campaign says it, such as "4.5 m". */
export const inUnits = (feet: number) => `${toUnits(feet)} ${unit()}`;
