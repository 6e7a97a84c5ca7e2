import { portraitUrl } from "../board";
import type { CreatureView } from "../connection";
import { Portrait } from "../ui/Portrait";
import { capital } from "../ui/words";

interface FaceProps {
  of: Pick<CreatureView, "name" | "side" | "portrait">;
  size?: "small" | "medium" | "large";
}

export function Face({ of: { name, side, portrait }, size }: FaceProps) {
  return <Portrait name={name} side={side} src={portraitUrl(portrait)} size={size} />;
}

export function healthInWords({ health, sheet, wounds }: CreatureView): string {
  return health == null || !sheet ? capital(wounds) : `${health} of ${sheet.max_health} Health`;
}

export function Health({ of }: { of: CreatureView }) {
  const part = of.health != null && of.sheet ? of.health / (of.sheet.max_health ?? 1) : null;
  return (
    <span class="health" data-wounds={of.wounds}>
      {part !== null && (
        <span class="health-bar">
          <span style={{ width: `${Math.min(1, part) * 100}%` }} />
        </span>
      )}
      {healthInWords(of)}
    </span>
  );
}
