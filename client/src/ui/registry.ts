import { type ReadonlySignal, signal } from "@preact/signals";

interface Registry<T> {
  all: ReadonlySignal<readonly T[]>;
  /** Returns the function that takes the item out again. */
  add(item: T): () => void;
}

/** A list that lazily loaded parts of the table add to, sorted by `order` and then by arrival. */
export function registry<T extends { order?: number }>(): Registry<T> {
  const all = signal<readonly T[]>([]);
  return {
    all,
    add(item) {
      all.value = [...all.peek(), item].sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
      return () => {
        all.value = all.peek().filter((other) => other !== item);
      };
    },
  };
}
