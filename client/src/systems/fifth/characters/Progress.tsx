import { ChevronsUp } from "lucide-preact";
import type { CharacterView } from "../../../connection";
import { isGm } from "../../../tools/play/actor";
import { Button } from "../../../ui/Button";
import { TABLES } from "../tables";
import { buildOf, mayLevelUp, sheetOf } from "./build";
import { levelUp } from "./Choosing";

/** On the sheet. The GM may give a level without the experience for it. */
export function Progress({ character }: { character: CharacterView }) {
  const build = buildOf(sheetOf(character));
  if (!build) return null;
  const { level = 1, experience = 0 } = build;
  const [from = 0, next] = TABLES.experience.slice(level - 1);
  return (
    <div class="row hero-progress">
      {next && <progress aria-label="Experience" max={next - from} value={experience - from} />}
      <small class="soft">
        {experience.toLocaleString()}
        {next && ` of ${next.toLocaleString()}`} XP
      </small>
      {next && character.approved && (isGm.value || mayLevelUp(build)) && (
        <Button
          small
          kind={mayLevelUp(build) ? "primary" : undefined}
          icon={ChevronsUp}
          onClick={() => levelUp(character)}
        >
          Level up
        </Button>
      )}
    </div>
  );
}
