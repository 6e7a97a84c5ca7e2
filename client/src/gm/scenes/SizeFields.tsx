import { NumberField } from "../../ui/Field";

export type Size = [across: number | null, down: number | null];

const LIMITS = { min: 1, max: 300, required: true };

export function SizeFields({ value, onChange }: { value: Size; onChange(size: Size): void }) {
  const [across, down] = value;
  return (
    <div class="gm-pair">
      <NumberField
        label="Squares across"
        {...LIMITS}
        value={across}
        onChange={(count) => onChange([count, down])}
      />
      <NumberField
        label="Squares down"
        {...LIMITS}
        value={down}
        onChange={(count) => onChange([across, count])}
      />
    </div>
  );
}
