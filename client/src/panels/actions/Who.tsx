import { view } from "../../connection";
import { creature, ownCreatures } from "../../tools/play/actor";
import { Face } from "../creature/Face";
import { Health } from "../creature/Health";
import { show } from "../creature/show";

/** Whom the bar commands and, unless it is that creature's turn, the player's others. */
export function Who({ id }: { id: string }) {
  const body = creature(id);
  const others = view.value?.turn === id ? [] : ownCreatures.value.filter((other) => other !== id);
  if (!body) return null;
  return (
    <div class="who">
      <div class="stretching">
        <button type="button" aria-label={`${body.name}’s card`} onClick={() => show(id)}>
          <Face of={body} />
        </button>
        <span class="who-words">
          <b>{body.name}</b>
          <Health of={body} />
        </span>
      </div>
      {others.map((other) => (
        <button
          key={other}
          type="button"
          class="quiet"
          aria-label={`Switch to ${creature(other)?.name}`}
          onClick={() => show(other)}
        >
          <Face of={creature(other) ?? body} size="small" />
        </button>
      ))}
    </div>
  );
}
