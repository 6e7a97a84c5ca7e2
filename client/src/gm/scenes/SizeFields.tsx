import { GRIDS, type GridKind } from "../../board";
import { NumberField } from "../../ui/Field";

export type Size = [across: number | null, down: number | null];

const LIMITS = { min: 1, max: 300, required: true };

interface SizeProps {
  grid: GridKind;
  value: Size;
  onChange(size: Size): void;
}

export function SizeFields({ grid, value, onChange }: SizeProps) {
  const cells = GRIDS[grid].square ? "Squares" : "Hexes";
  const [across, down] = value;
  return (
    <div class="gm-pair">
      <NumberField
        label={`${cells} across`}
        {...LIMITS}
        value={across}
        onChange={(count) => onChange([count, down])}
      />
      <NumberField
        label={`${cells} down`}
        {...LIMITS}
        value={down}
        onChange={(count) => onChange([across, count])}
      />
    </div>
  );
}
