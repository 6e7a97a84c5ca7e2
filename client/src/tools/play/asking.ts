import { computed, effect, signal } from "@preact/signals";
import { ask, onChange, type Reply, status, view } from "../../connection";

export type Question = Parameters<typeof ask>[0];

/** An attack that misses, or its undoing, changes what may be done but perhaps not the view. */
const deeds = signal(0);
onChange((_, events) => {
  if (events?.some(({ type }) => type !== "chat" && type !== "roll")) deeds.value++;
});

/**
 * Keeps the server's answer to a changing question up to date with the view. One is out at a
 * time, so a fast pointer or a busy table skips questions instead of queueing them.
 */
export function asking(question: () => Question | null) {
  const text = computed(() => JSON.stringify(question()));
  const wanted = computed(() => ({
    text: text.value,
    view: view.value,
    deeds: deeds.value,
    status: status.value,
  }));
  const last = signal<{
    asked: typeof wanted.value;
    query: Question | null;
    reply: Reply | null;
  } | null>(null);
  const fresh = computed(() => last.value?.asked === wanted.value);
  let out: Promise<void> | null = null;

  async function askAgain(): Promise<void> {
    const [asked, before] = [wanted.peek(), last.peek()];
    const query: Question | null = JSON.parse(asked.text);
    const reply = query && (await ask(query));
    // Offline, the table stands still, so the last answer to the same question holds.
    const holds = reply?.code === "offline" && before?.asked.text === asked.text;
    last.value = { asked, query, reply: holds ? before.reply : reply };
  }

  async function settled(): Promise<void> {
    while (!fresh.peek()) {
      out ??= askAgain().finally(() => {
        out = null;
      });
      await out;
    }
  }

  effect(() => {
    if (!fresh.value) queueMicrotask(settled);
  });

  return {
    /** The latest answer and what it answers, which may be an earlier question. */
    last: computed(() => ({ query: last.value?.query, reply: last.value?.reply })),
    fresh,
    settled,
  };
}
