import { useEffect, useRef } from "preact/hooks";
import { cast } from "../../board";
import { creature } from "../../tools/play/actor";
import { capital } from "../../ui/words";
import { Face } from "../creature/Face";
import { show } from "../creature/show";

function Place({ id, now }: { id: string; now: boolean }) {
  const body = creature(id);
  if (!body) return null;
  // As the board shows it, or a creature would fall here before the blow that fells it.
  const wounds = cast.value.get(id)?.wounds ?? body.wounds;
  return (
    <li aria-current={now} data-wounds={wounds}>
      <button
        type="button"
        aria-label={body.name}
        aria-description={`${now ? "Acting now. " : ""}${capital(body.side)}, ${wounds}`}
        title={body.name}
        onClick={() => show(id)}
      >
        <Face of={body} />
      </button>
    </li>
  );
}

export function Order({ order, turn }: { order: readonly string[]; turn?: string | null }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const now = list.current?.querySelector("[aria-current=true]");
    now?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn]);
  return (
    <ol ref={list} class="order" aria-label="Turn order">
      {order.map((id) => (
        <Place key={id} id={id} now={id === turn} />
      ))}
    </ol>
  );
}
