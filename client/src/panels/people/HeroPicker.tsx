import { computed, signal } from "@preact/signals";
import { Hourglass } from "lucide-preact";
import { selected } from "../../board";
import { view, you } from "../../connection";
import { act } from "../../tools/act";
import { creature, ownCreatures } from "../../tools/play/actor";
import { revealWithEnemy } from "../../tools/play/attention";
import { Button } from "../../ui/Button";
import { takeIdleFocus } from "../../ui/focus";
import { Face } from "../creature/Face";
import "./people.css";

const putOff = signal(false);

export const unclaimed = computed(() =>
  Object.entries(view.value?.creatures ?? {}).filter(
    ([, { side, owner, wounds }]) =>
      side === "party" && view.value?.side === "party" && owner == null && wounds !== "dead",
  ),
);

export async function claim(id: string): Promise<void> {
  const body = creature(id);
  if (!(await act({ type: "claim", target: id })) || !body) return;
  selected.value = null; // On a phone, the card would stay over the board.
  revealWithEnemy(body);
}

export function HeroPicker() {
  if (!view.value?.scene || ownCreatures.value.length) return null;
  const toggle = () => {
    putOff.value = !putOff.value;
  };
  if (!unclaimed.value.length) {
    return (
      <p class="banner floating">
        <Hourglass size={16} aria-hidden />
        No hero is free yet. The GM will give you one.
      </p>
    );
  }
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
      <div class="heroes">
        {unclaimed.value.map(([id, hero]) => (
          <div key={id} class="stretching">
            <Face of={hero} size="large" />
            <button type="button" aria-label={`Play ${hero.name}`} onClick={() => claim(id)}>
              {hero.name}
            </button>
            <small>
              {hero.health} Health · AC {hero.sheet?.ac}
            </small>
            <small>
              {[...(hero.sheet?.weapons ?? []), ...(hero.sheet?.powers ?? [])]
                .map(({ name }) => name)
                .join(", ")}
            </small>
          </div>
        ))}
      </div>
      <Button small kind="quiet" onClick={toggle}>
        Look around first
      </Button>
    </section>
  );
}
