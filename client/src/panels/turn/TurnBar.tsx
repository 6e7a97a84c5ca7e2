import { useEffect, useRef, useState } from "preact/hooks";
import { serverNow, view } from "../../connection";
import { creature, nameOf, owns } from "../../tools/play/actor";
import { counted } from "../../ui/words";
import { Face } from "../creature/Face";
import { show } from "../creature/show";
import { Slot } from "../shell/Slot";
import "./turn.css";

function Timer({ ends }: { ends: number }) {
  const [, tick] = useState(0);
  const left = Math.max(0, Math.ceil(ends - serverNow()));
  useEffect(() => {
    const timer = left ? setTimeout(() => tick((count) => count + 1), 250) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class="timer" role="timer" aria-label="Time left" data-late={left <= 10}>
      {left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time is up"}
    </span>
  );
}

function Order({ order, turn }: { order: readonly string[]; turn?: string | null }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const now = list.current?.querySelector("[aria-current=true]");
    now?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn]);
  return (
    <ol ref={list} class="order" aria-label="Turn order">
      {order.map((id) => {
        const body = creature(id);
        return (
          body && (
            <li key={id} aria-current={id === turn} data-wounds={body.wounds}>
              <button
                type="button"
                aria-label={body.name}
                title={body.name}
                onClick={() => show(id)}
              >
                <Face of={body} />
              </button>
            </li>
          )
        );
      })}
    </ol>
  );
}

function whoseTurn(turn: string | null | undefined, gmActing?: boolean): string {
  if (turn) return owns(turn) ? `Your turn: ${nameOf(turn)}` : `${nameOf(turn)}’s turn`;
  return gmActing ? "The GM is acting" : "Waiting for the GM";
}

export function TurnBar() {
  if (!view.value?.scene) return null;
  const { round, turn, order = [], actions, feet, turn_ends, gm_acting, options } = view.value;
  const pips = Math.max(options.actions_per_turn ?? 0, actions ?? 0);
  return (
    <section class="turn-bar floating" aria-label="Turn" data-yours={owns(turn)}>
      {round == null ? (
        <span class="turn-calm soft">Exploring</span>
      ) : (
        <>
          <span class="round">
            <small>Round</small> {round}
          </span>
          <Order order={order} turn={turn} />
          <div class="turn-now">
            <strong>{whoseTurn(turn, gm_acting)}</strong>
            <span class="turn-left">
              {turn && actions != null && (
                <>
                  <span class="pips" aria-hidden>
                    {Array.from({ length: pips }, (_, index) => (
                      <i key={index} data-spent={index >= actions} />
                    ))}
                  </span>
                  {counted(actions, "Action")}
                  {!!feet && ` · ${feet} ft`} left
                </>
              )}
              {turn_ends != null && !view.value.settings.paused && <Timer ends={turn_ends} />}
            </span>
          </div>
        </>
      )}
      <Slot place="turn" />
    </section>
  );
}
