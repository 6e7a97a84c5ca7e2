/** Experience: the GM shares it out, and a player is told of a new level. */

import { Award } from "lucide-preact";
import { type CharacterView, view } from "../../../connection";
import { Banner, isBetweenFights } from "../../../panels/characters/building/Banner";
import { characters } from "../../../panels/characters/store";
import { act } from "../../../tools/act";
import { isGm } from "../../../tools/play/actor";
import { IconButton } from "../../../ui/Button";
import { loading } from "../../../ui/onDemand";
import { buildOf, mayLevelUp, sheetOf } from "./build";
import { earned, party } from "./earning";

const levelUp = async (character: CharacterView) =>
  (await loading(import("./Choosing")))?.levelUp(character);

export const mayShare = () => !!view.value?.gm && isBetweenFights() && party().length > 0;

const shareExperience = async () => (await loading(import("./sharing")))?.shareExperience();

export const ShareButton = () => (
  <IconButton icon={Award} label="Share experience" onClick={shareExperience} />
);

export function ExperienceNotice() {
  if (mayShare() && earned()) {
    const words = `The party has earned ${earned().toLocaleString()} XP.`;
    return (
      <Banner
        label="Experience"
        words={words}
        verb="Share it out"
        run={() => act({ type: "share_experience" })}
      />
    );
  }
  const ready = (characters.value ?? []).filter((one) => {
    const build = buildOf(sheetOf(one));
    return build && one.approved && one.creature.wounds !== "dead" && mayLevelUp(build);
  });
  const [first] = ready;
  if (!first || isGm.value || !isBetweenFights()) return null;
  const words = `${first.creature.name} can reach level ${sheetOf(first).level + 1}.`;
  return <Banner label="Experience" words={words} verb="Level up" run={() => levelUp(first)} />;
}
