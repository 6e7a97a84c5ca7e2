import { inUnits } from "../../board";
import { isStill, replayed, view } from "../../connection";
import { nameOf, owns } from "../../tools/play/actor";
import { counted } from "../../ui/words";
import { Slot } from "../shell/Slot";
import { Order } from "./Order";
import { Pips } from "./Pips";
import { Timer } from "./Timer";
import "./turn.css";

const isYours = (turn?: string | null) => owns(turn) && replayed.value === null;

function whoseTurn(turn: string | null | undefined, gmActing?: boolean): string {
  if (turn) return isYours(turn) ? `Your turn: ${nameOf(turn)}` : `${nameOf(turn)}’s turn`;
  if (view.value?.autoplay?.no_gm) return "Something unseen is acting";
  return gmActing ? "The GM is acting" : "Waiting for the GM";
}

export function TurnBar() {
  if (!view.value?.scene || isStill.value) return null;
  const { round, turn, order = [], actions, bonus, feet, turn_ends, gm_acting } = view.value;
  const pips = Math.max(view.value.actions_per_turn ?? 0, actions ?? 0);
  return (
    <section class="turn-bar floating" aria-label="Turn" data-yours={isYours(turn)}>
      {round != null && <Order order={order} turn={turn} />}
      <div class="turn-state">
        {round == null ? (
          <span class="turn-calm soft">Exploring</span>
        ) : (
          <>
            <span class="round">
              <small>Round</small> {round}
            </span>
            <div class="turn-now">
              <strong>{whoseTurn(turn, gm_acting)}</strong>
              <span class="turn-left">
                {turn && actions != null && pips > 0 && (
                  <>
                    <Pips count={pips} left={actions} bonus={bonus} />
                    <span aria-live="polite">{`${counted(actions, "Action")}${bonus ? " · Bonus" : ""}${feet ? ` · ${inUnits(feet)}` : ""} left`}</span>
                  </>
                )}
                {turn_ends != null && !view.value.settings.paused && <Timer ends={turn_ends} />}
              </span>
            </div>
          </>
        )}
        <Slot place="turn" />
      </div>
    </section>
  );
}
