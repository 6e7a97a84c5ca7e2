import { computed, effect, signal } from "@preact/signals";
import { ask, type Reply, status, view } from "../../connection";

export type Question = Parameters<typeof ask>[0];

/**
 * Keeps the server's answer to a changing question up to date with the view. One is out at a
 * time, so a fast pointer or a busy table skips questions instead of queueing them.
 */
export function asking(question: () => Question | null) {
  const text = computed(() => (status.value === "online" ? JSON.stringify(question()) : "null"));
  const wanted = computed(() => ({
    query: JSON.parse(text.value) as Question | null,
    view: view.value,
  }));
  const last = signal<{ asked: typeof wanted.value; reply: Reply | null } | null>(null);
  const fresh = computed(() => last.value?.asked === wanted.value);
  let out = false;

  async function catchUp(): Promise<void> {
    out = true;
    while (!fresh.peek()) {
      const asked = wanted.peek();
      last.value = { asked, reply: asked.query && (await ask(asked.query)) };
    }
    out = false;
  }
  effect(() => {
    if (!fresh.value && !out) queueMicrotask(() => out || catchUp());
  });

  return {
    /** The latest answer and what it answers, which may be an earlier question. */
    last: computed(() => ({ query: last.value?.asked.query, reply: last.value?.reply })),
    fresh,
    async settled(): Promise<void> {
      while (!fresh.peek()) {
        await new Promise<void>((resolve) => {
          const stop = fresh.subscribe((now) => now && queueMicrotask(() => [stop(), resolve()]));
        });
      }
    },
  };
}
