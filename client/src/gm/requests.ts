/** The GM's calls to the API that are not commands. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ApiError, api, upload } from "../connection";
import { openTab } from "../ui/slots";
import { toast } from "../ui/toast";

const UPLOAD_MB = 300;

export function reasonFor(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** For a form, which shows the reason for a failure itself. */
export const failureOf = (request: Promise<unknown>) => request.then(() => null, reasonFor);

/** The answer, or null after telling the GM why there is none. */
export function reported<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error) => {
    toast(reasonFor(error), { kind: "danger" });
    return null;
  });
}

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

/** The file on its way to the server, and the fraction of it that has gone. */
export const sending = signal<{ name: string; sent: number } | null>(null);

export async function sendFile<T>(path: string, file: File, fields = {}): Promise<T> {
  // The server hangs up on a larger one, which a browser reports only as a network fault.
  if (file.size > UPLOAD_MB * 2 ** 20) {
    throw new ApiError(413, "too_large", `A file can be at most ${UPLOAD_MB} MB.`);
  }
  const progress = (sent: number) => {
    sending.value = { name: file.name, sent };
  };
  progress(0);
  try {
    return await upload<T>(path, { ...fields, file }, progress);
  } finally {
    sending.value = null;
  }
}
