/** All of the actor's spells, or of its other features, to read and to pick from. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { choose, useClosing } from "../../../panels/actions/pressing";
import { actor, creature } from "../../../tools/play/actor";
import { pointAt } from "../../../ui/refusal";
import { capital } from "../../../ui/words";
import { type Entry, entriesOf, type List } from "./entries";
import { sheet, slotsOf, spendsSlot } from "./features";
import { Slots } from "./Means";
import { Reading, TAKES } from "./Reading";

const canHover = matchMedia("(hover: hover)");
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function marksOf({ name, cost, feature, offer }: Entry): string {
  const habit = !offer && sheet.value?.habits[name];
  const marks = [
    habit && capital(habit),
    (feature?.spell || !offer) && TAKES[cost]?.replace(" Action", ""),
    feature?.concentration && "Conc.",
    offer?.left != null && !spendsSlot(offer) && cost !== "legendary" && `×${offer.left}`,
    feature?.judged === "not" ? "GM" : feature?.judged === "partly" && "Part GM",
  ];
  return marks.filter(Boolean).join(" · ");
}

function Heading({ heading }: { heading: string }) {
  const body = creature(actor.value);
  const slot = body && slotsOf(body).find(({ level }) => heading === `Level ${level}`);
  return (
    <h3>
      {slot ? (
        <>
          Level <Slots {...slot} />
        </>
      ) : (
        heading
      )}
    </h3>
  );
}

export function FeatureList({ list, close }: { list: List; close(): void }) {
  const [words, setWords] = useState("");
  const [pointed, setPointed] = useState("");
  const element = useRef<HTMLElement>(null);
  const wanted = words.trim().toLowerCase();
  const entries = entriesOf(list).filter(({ name }) => name.toLowerCase().includes(wanted));
  const shown = entries.find(({ name }) => name === pointed) ?? entries[0];
  useClosing(close, ".feature-list, .list-button");
  useLayoutEffect(() => {
    // On a phone the keyboard would cover the list.
    if (canHover.matches) element.current?.querySelector("input")?.focus();
  }, []);

  function take({ offer }: Entry): void {
    if (!offer) return;
    const { left = 0, bottom = 0 } = element.current?.getBoundingClientRect() ?? {};
    pointAt(left, bottom);
    close();
    void choose(offer.button.id);
  }

  function steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const inSearch = event.target instanceof HTMLInputElement;
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && inSearch && shown) take(shown);
    else if (step && shown && !(event.target as Element).closest(".reading")) {
      const at = (entries.indexOf(shown) + step + entries.length) % entries.length;
      element.current?.querySelectorAll<HTMLElement>("li button")[at]?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <section ref={element} class="feature-list floating" aria-label={list} onKeyDown={steer}>
      <input
        type="search"
        aria-label={`Search the ${list.toLowerCase()}`}
        placeholder={`Search the ${list.toLowerCase()}`}
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <div class="feature-groups">
        {[...new Set(entries.map(({ heading }) => heading))].map((heading) => (
          <div key={heading}>
            <Heading heading={heading} />
            <ul>
              {entries
                .filter((entry) => entry.heading === heading)
                .map((entry) => (
                  <li key={entry.name}>
                    <button
                      type="button"
                      aria-description={entry.offer?.refusal?.message ?? entry.offer?.about}
                      aria-current={entry === shown}
                      data-refused={!!entry.offer?.refusal}
                      onPointerMove={(event) =>
                        event.pointerType === "mouse" && setPointed(entry.name)
                      }
                      onFocus={() => canHover.matches && setPointed(entry.name)}
                      // A finger reads with its first tap, and picks with its second.
                      onClick={() =>
                        canHover.matches || pointed === entry.name
                          ? take(entry)
                          : setPointed(entry.name)
                      }
                    >
                      {entry.name} <small>{marksOf(entry)}</small>
                    </button>
                  </li>
                ))}
            </ul>
          </div>
        ))}
        {!shown && <p class="soft">Nothing has that in its name.</p>}
      </div>
      {shown && <Reading entry={shown} take={() => take(shown)} />}
    </section>
  );
}
