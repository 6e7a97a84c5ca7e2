/** The odds of the scene on screen, kept fresh for as long as their panel is open. */
import { computed, effect, signal } from "@preact/signals";
import { api, live, type OddsReport, status } from "../../connection";
import { openTab } from "../../ui/slots";
import { reasonFor } from "../failures";
import { inCharge, sceneId } from "../table";

export const TAB = "odds";
const POLL_MS = 500;
const SETTLE_MS = 150;

const latest = signal<{ scene: string; report: OddsReport } | null>(null);
/** The scene whose odds are on show. */
const watched = computed(() => (openTab.value === TAB && inCharge.value ? sceneId.value : null));
const seq = computed(() => live.value?.seq);

export const report = computed(() =>
  latest.value?.scene === sceneId.value ? latest.value.report : null,
);
export const isOnShow = computed(() => watched.value !== null);
export const isRunning = computed(() =>
  [report.value?.odds, report.value?.balance].some((run) => run?.state === "running"),
);
/** Why the last thing that the GM asked for was not done. */
export const refusal = signal<string | null>(null);
/** Why the odds cannot be read just now. */
export const outage = signal<string | null>(null);

export const pathOf = (rest = "") => `scenes/${sceneId.peek()}/odds/${rest}`;

let queue = Promise.resolve();

/** One request at a time, so that no answer overtakes another. */
function request(problem: typeof refusal, rest = "", method = "GET", body?: object) {
  const [scene, path] = [sceneId.peek(), pathOf(rest)];
  if (!scene) return queue;
  queue = queue.then(async () => {
    try {
      latest.value = { scene, report: await api<OddsReport>(path, { method, body }) };
      problem.value = null;
    } catch (error) {
      problem.value = reasonFor(error);
    }
  });
  return queue;
}

export const findOdds = () => request(refusal, "", "POST", {});
export const stop = () => request(refusal, "", "DELETE");
export const findBalance = (risk: number, kind: string | null) =>
  request(refusal, "balance/", "POST", { risk, kind });

/** For a scene that has never had odds, opening the panel is asking for them. */
async function greet(): Promise<void> {
  refusal.value = null;
  await request(outage);
  const { obstacle, odds } = report.peek() ?? { obstacle: true };
  if (!obstacle && !odds && !isRunning.peek() && isOnShow.peek()) findOdds();
}

export function keepFresh(): void {
  watched.subscribe((scene) => scene && greet());
  effect(() => {
    if (!watched.value || seq.value === undefined || status.value !== "online") return;
    const timer = setTimeout(() => request(outage), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (!watched.value || !isRunning.value) return;
    let waiting = false;
    const timer = setInterval(async () => {
      if (waiting) return;
      waiting = true;
      await request(outage);
      waiting = false;
    }, POLL_MS);
    return () => clearInterval(timer);
  });
}
