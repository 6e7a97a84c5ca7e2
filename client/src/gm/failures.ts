/** Where the reason goes when a call to the API fails. */
import { ApiError } from "../connection";
import type { Reason } from "../ui/faults";
import { toast } from "../ui/toast";

export function reasonFor(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** For a form, which shows the reason for a failure itself. */
export const failureOf = (request: Promise<unknown>): Promise<Reason | null> =>
  request.then(
    () => null,
    (error) => (error instanceof ApiError && error.fault) || reasonFor(error),
  );

/** The answer, or null after telling the GM why there is none. */
export function reported<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error) => {
    toast(reasonFor(error), { kind: "danger" });
    return null;
  });
}
