import { useEffect, useState } from "preact/hooks";
import { api } from "../../../connection";

type Params = Record<string, string | number>;

/** The answer to a GET, fetched again when `params` change. The last one stays meanwhile. */
export function useAnswer<T>(path: string, params: Params): [T | null, string | null] {
  const [state, setState] = useState<[T | null, string | null]>([null, null]);
  useEffect(() => {
    let wanted = true;
    api<T>(path, { params }).then(
      (answer) => wanted && setState([answer, null]),
      (error: Error) => wanted && setState([null, error.message]),
    );
    return () => {
      wanted = false;
    };
  }, [path, JSON.stringify(params)]);
  return state;
}
