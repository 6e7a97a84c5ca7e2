import { signal } from "@preact/signals";
import { Hourglass, Skull } from "lucide-preact";
import { type CharacterView, healthName, view, you } from "../../connection";
import { systemClient } from "../../systems";
import { act } from "../../tools/act";
import { nameOf, ownCreatures } from "../../tools/play/actor";
import { Button } from "../../ui/Button";
import { takeIdleFocus } from "../../ui/focus";
import { listed } from "../../ui/words";
import { makeCharacter, openCharacter } from "../characters/opening";
import { characters } from "../characters/store";
import { Face } from "../creature/Face";
import { entryNames, figuresOf } from "../sheet/summary";
import { claim, living, unclaimed } from "./heroes";
import "./people.css";

const putOff = signal(false);

function NoneFree({ deaths }: { deaths: string }) {
  if (!deaths && systemClient.value?.NewCharacter) {
    return (
      <p class="banner floating" role="status">
        You have no hero yet.
        <Button small kind="primary" onClick={makeCharacter}>
          Make a character
        </Button>
      </p>
    );
  }
  const Icon = deaths ? Skull : Hourglass;
  return (
    <p class="banner floating" role="status">
      <Icon size={16} aria-hidden />
      {deaths
        ? `${deaths} Ask the GM for another hero. Meanwhile you can watch, chat and roll dice.`
        : "No hero is free yet. The GM will give you one."}
      <Button small onClick={makeCharacter}>
        Make your own
      </Button>
    </p>
  );
}

/** For one whose character has no token here. */
function OffBoard({ character: { id, creature, approved } }: { character: CharacterView }) {
  const partyIsHere = Object.values(view.value?.creatures ?? {}).some(
    ({ side }) => side === creature.side,
  );
  const mayEnter = approved && partyIsHere;
  const waitsFor = approved ? "the GM to put them on the board" : "the GM’s approval";
  return (
    <p class="banner floating" role="status">
      <Hourglass size={16} aria-hidden />
      {creature.name} {mayEnter ? "is not on the board." : `waits for ${waitsFor}.`}
      {mayEnter && (
        <Button
          small
          kind="primary"
          onClick={() => act({ type: "place_character", character: id })}
        >
          Join the party
        </Button>
      )}
      <Button small onClick={() => openCharacter(id)}>
        Open
      </Button>
    </p>
  );
}

/** For a player who has no living creature in the scene. */
export function HeroPicker() {
  if (!view.value?.scene || living.value.length) return null;
  const dead = ownCreatures.value.map(nameOf);
  const deaths = dead.length ? `${listed(dead)} ${dead.length > 1 ? "have" : "has"} died.` : "";
  const toggle = () => {
    putOff.value = !putOff.value;
  };
  const own = characters.value?.find(({ token, creature }) => !token && creature.wounds !== "dead");
  if (own) return <OffBoard character={own} />;
  if (!unclaimed.value.length) return <NoneFree deaths={deaths} />;
  if (putOff.value) {
    return (
      <Button kind="primary" class="floating" onClick={toggle}>
        Choose your hero
      </Button>
    );
  }
  return (
    <section
      class="picker floating"
      aria-label="Choose your hero"
      tabIndex={-1}
      ref={takeIdleFocus}
    >
      <h2>Choose your hero, {you.value?.name}</h2>
      {deaths && <p class="soft">{deaths} You can play on as another.</p>}
      <div class="heroes">
        {unclaimed.value.map(([id, hero]) => (
          <div key={id} class="stretching">
            <Face of={hero} size="large" />
            <button type="button" aria-label={`Play ${hero.name}`} onClick={() => claim(id)}>
              {hero.name}
            </button>
            <small>
              {[`${hero.health} ${healthName()}`, ...figuresOf(hero.sheet)].join(" · ")}
            </small>
            <small>
              {(hero.sheet && systemClient.value?.summary?.(hero.sheet)) ??
                entryNames(hero.sheet).join(", ")}
            </small>
          </div>
        ))}
      </div>
      <div class="row">
        <Button small onClick={makeCharacter}>
          Make your own
        </Button>
        <Button small kind="quiet" onClick={toggle}>
          Look around first
        </Button>
      </div>
    </section>
  );
}
