export const alike = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((each, index) => each === b[index]);

/** Keeps the last result. Views share their unchanged parts, so identity is a test of change. */
export function memoise<Inputs extends unknown[], Result>(make: (...inputs: Inputs) => Result) {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs: Inputs): Result => {
    if (!last || !alike(last.inputs, inputs)) last = { inputs, result: make(...inputs) };
    return last.result;
  };
}
