/** What the GM reads that is not in the view, and so has to be asked for. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../connection";
import { openTab } from "../ui/slots";
import { reported } from "./failures";

/** What a route answered last. An answer that a later request has overtaken is dropped. */
export function fetched<T>(path: string) {
  const data = signal<T | null>(null);
  let asked = 0;
  async function refresh(): Promise<void> {
    const turn = ++asked;
    const answer = await reported(api<T>(path));
    if (answer && turn === asked) data.value = answer;
  }
  return { data, refresh };
}

/** Asks afresh whenever the panel `tab` is opened, and whenever `inputs` change while it is open. */
export function useFetched<T>(
  source: ReturnType<typeof fetched<T>>,
  tab: string,
  ...inputs: unknown[]
): T | null {
  const open = openTab.value === tab;
  useEffect(() => {
    if (open) source.refresh();
  }, [open, ...inputs]);
  return source.data.value;
}
