import type { Signal } from "@preact/signals";

/** The `value` and `onChange` of a control that a signal holds. */
export function bound<T>(held: Signal<T>) {
  return {
    value: held.value,
    onChange(value: T) {
      held.value = value;
    },
  };
}
