import { Map as MapIcon } from "lucide-preact";
import { Empty } from "../../ui/Empty";

export function NoScene() {
  return (
    <div class="floating">
      <Empty icon={MapIcon} title="You are at the table">
        The map appears here as soon as the GM shows one.
      </Empty>
    </div>
  );
}
