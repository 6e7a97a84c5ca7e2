import { Sparkles } from "lucide-preact";
import { type Square, zoneFacts } from "../../board";
import type { ZoneView } from "../../connection";
import { act } from "../../tools/act";
import { Button } from "../../ui/Button";
import { whereabouts } from "./whereabouts";

/** `at` is its nearest cell. Only the GM is sent its id, and so can remove it. */
export function ZoneRow({ zone, at }: { zone: ZoneView; at: Square }) {
  const { id, name } = zone;
  return (
    <li class="listed">
      <Sparkles size={20} aria-hidden />
      <span>
        {name},{" "}
        <span class="soft">
          {[whereabouts({ at, span: [1, 1] }), ...zoneFacts(zone)].join(", ")}
        </span>
      </span>
      {id && (
        <Button
          small
          aria-label={`Remove ${name}`}
          onClick={() => act({ type: "remove_zone", zone: id })}
        >
          Remove
        </Button>
      )}
    </li>
  );
}
