import { type Signal, signal } from "@preact/signals";

/** What is being done, and the fraction of it that is, where that can be known. */
type Job = Signal<{ doing: string; part?: number }>;

/** Work that ends sooner than this is not shown: it would only flicker. */
const QUICK_MS = 400;

export const jobs = signal<readonly Job[]>([]);

/** Shows work in progress for as long as it lasts. It may change its job as it goes. */
export async function showing<T>(doing: string, work: (job: Job) => Promise<T>): Promise<T> {
  const job: Job = signal({ doing });
  const timer = setTimeout(() => {
    jobs.value = [...jobs.value, job];
  }, QUICK_MS);
  try {
    return await work(job);
  } finally {
    clearTimeout(timer);
    if (jobs.peek().includes(job)) jobs.value = jobs.peek().filter((other) => other !== job);
  }
}
