/** A creature's health, as the campaign's system names and counts it. */
import { manifest } from "./manifest";
import { view } from "./table";
import type { CreatureView } from "./wire";

export function healthName(): string {
  const { health_name } = (view.value?.options ?? {}) as { health_name?: string };
  return health_name ?? manifest.value?.health_name ?? "Health";
}

/** Its maximum just now, which an effect may have made other than its sheet's. */
export function mostHealth({ counts, sheet }: Partial<Pick<CreatureView, "counts" | "sheet">>) {
  return counts?.max_health ?? sheet?.max_health ?? 10;
}
