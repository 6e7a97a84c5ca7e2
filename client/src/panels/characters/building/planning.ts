/** Keeps a form's choices, and the sheet that the server works out from them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type BuildPlan } from "../../../connection";
import { type Build, type Guide, isOpen, withAnswer } from "./guide";

const ask = (build: Build, fill: string[]) =>
  api<BuildPlan>("characters/plan/", { body: { sheet: { build }, fill } });

/** All that `build` leaves out takes its default, but for the questions that are `held` open. */
async function withDefaults(guide: Guide, build: Build, held: string[]): Promise<BuildPlan> {
  const full = await ask(build, ["all"]);
  const given = Object.values(guide.ownSteps ?? {}).map((key) => [key, build[key]] as const);
  const isEmptied = given.some(([, part]) => part && !Object.keys(part).length);
  if (!held.length && !isEmptied) return full;
  const ids = [
    ...full.questions.map(({ id }) => id),
    ...given.flatMap(([id, part]) => (part ? [] : id)),
  ];
  return ask(
    build,
    ids.filter((id) => !held.includes(id)),
  );
}

export interface Planning {
  /** Null until the first answer. */
  plan: BuildPlan | null;
  /** Only what has been decided. The rest follows the class as it changes. */
  build: Build;
  problem: string | null;
  change(part: Build): void;
  /** With no names, the question goes back to its default. */
  answer(id: string, names?: string[]): void;
  /** Runs `save` on the plan that has every change so far, or gives the reason why there is none. */
  finish<T>(save: (plan: BuildPlan) => Promise<T>): Promise<T | string>;
}

export function usePlanning(guide: Guide, start: Build, heldAtFirst: string[] = []): Planning {
  const [draft, setDraft] = useState({ build: start, held: heldAtFirst });
  const [plan, setPlan] = useState<BuildPlan | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef(draft);
  function update(next: typeof draft): void {
    latest.current = next;
    setDraft(next);
  }
  useEffect(() => {
    const ifLatest = (found: BuildPlan | null, fault: string | null) => {
      if (latest.current !== draft) return;
      if (found) setPlan(found);
      setProblem(fault);
    };
    withDefaults(guide, draft.build, draft.held).then(
      (found) => ifLatest(found, null),
      (error: Error) => ifLatest(null, error.message),
    );
  }, [draft]);

  function answer(id: string, names?: string[]): void {
    if (!plan) return;
    const { build, held } = latest.current;
    // The tick shows at once, so that a quick second one adds to it.
    const questions = plan.questions.map((one) =>
      one.id === id && names ? { ...one, chosen: names } : one,
    );
    setPlan({ ...plan, questions });
    const staysOpen = names && questions.some((one) => one.id === id && isOpen(one));
    const others = held.filter((other) => other !== id);
    update({
      build: withAnswer(guide, build, id, names ?? []),
      held: staysOpen ? [...others, id] : others,
    });
  }
  return {
    plan,
    build: draft.build,
    problem,
    answer,
    change: (part) => update({ ...latest.current, build: { ...latest.current.build, ...part } }),
    finish: (save) =>
      withDefaults(guide, latest.current.build, latest.current.held).then(
        save,
        (error: Error) => error.message,
      ),
  };
}
