/** Between fights, the GM is offered to award a rank, and whoever plays a hero to take it. */
import { signal } from "@preact/signals";
import { Award } from "lucide-preact";
import { type CreatureView, view } from "../../../connection";
import { Banner, isBetweenFights } from "../../../panels/characters/building/Banner";
import { characters } from "../../../panels/characters/store";
import { isGm } from "../../../tools/play/actor";
import { IconButton } from "../../../ui/Button";
import { loading } from "../../../ui/onDemand";
import { addPiece } from "../../../ui/slots";
import { buildOf, mayAdvance } from "./build";
import { fallenFoes, party } from "./party";

const loadHeroes = () => loading(import("./parts"));

/** How many fallen foes there were when the GM last took up the offer, by scene. */
const counted = signal<Record<string, number>>({});

const mayAward = () => !!view.value?.gm && isBetweenFights() && party().length > 0;

async function award(): Promise<void> {
  counted.value = { ...counted.value, [view.value?.scene?.key ?? ""]: fallenFoes() };
  (await loadHeroes())?.awardRank();
}

function isOwed(hero: CreatureView): boolean {
  const build = buildOf(hero);
  return !!build && hero.wounds !== "dead" && mayAdvance(build);
}

function Earned({ hero, run }: { hero: CreatureView; run(): void }) {
  const words = `${hero.name} has earned rank ${(buildOf(hero)?.rank ?? 1) + 1}.`;
  return <Banner label="Ranks" words={words} verb="Advance" run={run} />;
}

function GmNotice() {
  if (!mayAward()) return null;
  const owed = party().filter(([, hero]) => isOwed(hero));
  const unplayed = owed.find(([, hero]) => hero.owner == null);
  if (unplayed) {
    const run = async () => (await loadHeroes())?.advanceToken(...unplayed);
    return <Earned hero={unplayed[1]} run={run} />;
  }
  const isNews = fallenFoes() > (counted.value[view.value?.scene?.key ?? ""] ?? 0);
  const regionAwards = Object.values(view.value?.gm?.regions ?? {}).some((one) => one.milestone);
  if (owed.length || !isNews || regionAwards) return null;
  return <Banner label="Ranks" words="Has the party earned a rank?" verb="Award one" run={award} />;
}

function PlayerNotice() {
  const hero = characters.value?.find(({ approved, creature }) => approved && isOwed(creature));
  if (!hero || !isBetweenFights()) return null;
  return <Earned hero={hero.creature} run={async () => (await loadHeroes())?.advance(hero)} />;
}

export function installRanks(): void {
  addPiece("notice", () => (isGm.value ? <GmNotice /> : <PlayerNotice />));
  addPiece("turn", () => <IconButton icon={Award} label="Award a rank" onClick={award} />, {
    when: mayAward,
  });
}
