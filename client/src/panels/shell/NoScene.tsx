import { Map as MapIcon } from "lucide-preact";
import { role } from "../../connection";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { makeCharacter, openCharacter } from "../characters/opening";
import { characters } from "../characters/store";

export function NoScene() {
  const own = characters.value?.[0];
  return (
    <div class="floating">
      <Empty icon={MapIcon} title="You are at the table">
        The map appears here as soon as the GM shows one.
      </Empty>
      {role.value === "player" && (
        <div class="meanwhile">
          <Button onClick={own ? () => openCharacter(own.id) : makeCharacter}>
            {own ? `Open ${own.creature.name}` : "Make a character"}
          </Button>
        </div>
      )}
    </div>
  );
}
