import { signal } from "@preact/signals";
import { TriangleAlert, X } from "lucide-preact";
import { show } from "../../panels/creature/show";
import { Button, IconButton } from "../../ui/Button";
import { counted } from "../../ui/words";
import { inCharge, roster, sceneId } from "../table";

/** Where the GM means a creature to be walled in. It is warned of again if it is moved. */
const meant = signal<readonly string[]>([]);

/** Warns of creatures inside a closed outline, such as that of a statue on an imported map. */
export function WalledIn() {
  const trapped = roster.value
    .filter(([, { walled_in, wounds }]) => walled_in && wounds !== "dead")
    .map(([id, { name, at }]) => ({ id, name, key: [sceneId.value, id, at].join() }))
    .filter(({ key }) => !meant.value.includes(key));
  const [first, ...others] = trapped;
  if (!inCharge.value || !first) return null;
  const dismiss = () => {
    meant.value = [...meant.value, ...trapped.map(({ key }) => key)];
  };
  return (
    <section class="banner gm-banner floating" aria-label="Walled in" aria-live="polite">
      <TriangleAlert size={16} aria-hidden />
      {first.name} {others.length ? `and ${counted(others.length, "other")} are` : "is"} walled in,
      with no way out.
      <Button small onClick={() => show(first.id)}>
        Find {first.name}
      </Button>
      <IconButton icon={X} label="That is meant" onClick={dismiss} />
    </section>
  );
}
