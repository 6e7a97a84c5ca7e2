import { FEET, fromUnits, measures, toUnits, unit } from "../../board";
import { NumberField } from "../../ui/Field";

interface Props {
  label: string;
  feet: number;
  onChange(feet: number): void;
}

/** Typed in the campaign's unit, and kept as the nearest whole number of squares. */
export function DistanceField({ label, feet, onChange }: Props) {
  return (
    <NumberField
      label={`${label} (${unit()})`}
      min={0}
      max={1000 * measures.value.scale.per_square}
      step="any"
      value={toUnits(feet)}
      onChange={(length) => onChange(Math.round(fromUnits(length ?? 0) / FEET) * FEET)}
    />
  );
}
