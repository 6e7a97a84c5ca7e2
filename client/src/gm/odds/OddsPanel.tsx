import { RotateCw, Scale, Skull, Square, Users } from "lucide-preact";
import type { OddsReport } from "../../connection";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/Empty";
import { Problem } from "../../ui/Field";
import { openTab } from "../../ui/slots";
import { Hint } from "../controls/Hint";
import { whyNotInCharge } from "../table";
import { Balance } from "./Balance";
import { BudgetBar } from "./BudgetBar";
import { Chance } from "./Chance";
import { Caveats, Falls, Replays, Spending } from "./Details";
import { findOdds, isRunning, outage, refusal, report, stop } from "./store";

function openBestiary(): void {
  openTab.value = "bestiary";
}

function Obstacle({ which }: { which: NonNullable<OddsReport["obstacle"]> }) {
  const [icon, title, what] =
    which === "no_party"
      ? [Users, "No party to fight", "Put heroes on this scene, on their feet and in the fight"]
      : [Skull, "No foes to fight", "Put monsters on this scene, and in the fight if one is on"];
  return (
    <Empty icon={icon} title={title}>
      <div class="stack">
        <p>{what}. The table will play it out a thousand times and tell you how it goes.</p>
        <Button small onClick={openBestiary}>
          Open the bestiary
        </Button>
      </div>
    </Empty>
  );
}

/** One button throughout, so that it keeps the focus. */
function RunButton({ odds }: Pick<OddsReport, "odds">) {
  const running = odds?.state === "running";
  const isCurrent = odds?.state === "done" && !odds.changed;
  if (isCurrent) return null;
  return (
    <Button
      small
      kind={running || isRunning.value ? undefined : "primary"}
      icon={running ? Square : odds ? RotateCw : Scale}
      onClick={(event) => event.detail < 2 && (running ? stop() : findOdds())}
    >
      {running ? "Stop" : odds ? "Find the odds again" : "Find the odds"}
    </Button>
  );
}

export function OddsPanel() {
  const [why, now] = [whyNotInCharge(), report.value];
  const problem = refusal.value ?? outage.value;
  if (why)
    return (
      <Empty icon={Scale} title="No encounter to weigh">
        {why}
      </Empty>
    );
  if (!now) return problem ? <Problem>{problem}</Problem> : <Hint>Looking at the scene…</Hint>;
  if (now.obstacle) return <Obstacle which={now.obstacle} />;
  const { odds, budget } = now;
  const result = odds?.result.odds.fights ? odds.result : null;
  return (
    <div class="odds stack">
      {problem && <Problem>{problem}</Problem>}
      {odds?.changed && (
        <p class="gm-warnings" role="status">
          The scene has changed since these odds were found.
        </p>
      )}
      {odds && <Chance run={odds} />}
      <RunButton odds={odds} />
      {budget && <BudgetBar budget={budget} />}
      {result && (
        <>
          <Caveats result={result} />
          <Falls result={result} />
          <Spending result={result} />
          <Replays odds={result.odds} />
        </>
      )}
      {now.kinds.length > 0 && <Balance kinds={now.kinds} run={now.balance} />}
    </div>
  );
}
