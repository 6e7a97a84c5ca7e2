/** The checks and saves that the GM has called for, and that have yet to be rolled. */
import { computed } from "@preact/signals";
import { type CallView, view } from "../../connection";
import { capital } from "../../ui/words";

export type Call = CallView & { actor: string };

export const calls = computed((): Call[] =>
  Object.entries(view.value?.creatures ?? {}).flatMap(([actor, body]) =>
    (body.calls ?? []).map((call) => ({ ...call, actor })),
  ),
);

/** Such as "Perception check". */
export const titleOf = ({ ability, kind }: CallView) => `${capital(ability)} ${kind}`;

export const answerTo = (call: Call) => ({ type: "check" as const, ...call, called: true });
