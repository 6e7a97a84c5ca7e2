import { Package } from "lucide-preact";
import { type Placed, squareOf } from "../../board";
import { view } from "../../connection";
import { openThing } from "../../tools/things/opening";
import { Button } from "../../ui/Button";
import { whereabouts } from "./whereabouts";

export function ThingRow({ thing }: { thing: Placed }) {
  const { id, name, at, roof, blocks, cover, light, hidden } = thing;
  const facts = [
    whereabouts({ at: squareOf(at), span: [1, 1] }),
    roof && "overhead",
    !roof && blocks && "in the way",
    !roof && cover && "gives cover",
    light && "sheds light",
    hidden && "hidden",
  ];
  return (
    <li class="listed">
      <Package size={20} aria-hidden />
      <span>
        {name}, <span class="soft">{facts.filter(Boolean).join(", ")}</span>
      </span>
      {view.value?.loot[id] && (
        <Button small aria-label={`Open ${name}`} onClick={() => openThing(id)}>
          Open
        </Button>
      )}
    </li>
  );
}
