import { staged } from "../../board";
import type { CreatureView, View } from "../../connection";
import { Face } from "../../panels/creature/Face";
import { Health } from "../../panels/creature/Health";
import { capital, counted } from "../../ui/words";
import "./scoreboard.css";

const MOST_NEXT = 6;

function headline({ settings, round, gm_acting }: View, acting?: CreatureView): string {
  if (settings.paused) return "The game is paused";
  if (round == null) return "Exploring";
  if (acting) return `${acting.name}’s turn`;
  return gm_acting ? "The GM is acting" : "Waiting for the GM";
}

function Details({ view, acting }: { view: View; acting?: CreatureView }) {
  const deciding = view.creatures[view.prompt?.actor ?? ""];
  if (deciding) return <>Waiting for {deciding.name} to decide</>;
  if (!acting) return <>{view.round == null ? "No fight is on" : "Something is out of sight"}</>;
  const { actions, actions_per_turn } = view;
  const left = actions == null || !actions_per_turn ? [] : [`${counted(actions, "Action")} left`];
  return (
    <>
      <Health of={acting} />
      <span>{[...acting.conditions.map(capital), ...left].join(" · ")}</span>
    </>
  );
}

/** The turn bar at a size that reads from across a room. It keeps time with the board. */
export function Scoreboard() {
  const view = staged.value;
  if (!view?.scene) return null;
  const { order, round, turn, creatures } = view;
  const acting = creatures[turn ?? ""];
  const now = order.indexOf(turn ?? "");
  const next = [...order.slice(now + 1), ...order.slice(0, Math.max(0, now))].filter(
    (id) => creatures[id]?.wounds !== "dead",
  );
  return (
    <section class="scoreboard floating" aria-label="Turn" data-side={acting?.side}>
      {round != null && (
        <p class="scoreboard-round">
          <small>Round</small> {round}
        </p>
      )}
      {acting && <Face of={acting} size="large" />}
      <div class="scoreboard-now">
        <h2 aria-live="polite">{headline(view, acting)}</h2>
        <p>
          <Details view={view} acting={acting} />
        </p>
      </div>
      {next.length > 0 && (
        <ol aria-label={acting ? "Next" : "Turn order"}>
          {next.slice(0, MOST_NEXT).map((id) => {
            const creature = creatures[id] as CreatureView;
            return (
              <li key={id}>
                <Face of={creature} />
                <span>{creature.name}</span>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
