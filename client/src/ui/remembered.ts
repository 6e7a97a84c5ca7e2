import { type Signal, signal } from "@preact/signals";

/** A preference that this browser keeps. Where storage is switched off, it lasts for the visit. */
export function remembered(name: string, usual: string): Signal<string> {
  const preference = signal(usual);
  try {
    preference.value = localStorage.getItem(name) ?? usual;
  } catch {
    return preference;
  }
  preference.subscribe((value) => {
    if (value !== (localStorage.getItem(name) ?? usual)) localStorage.setItem(name, value);
  });
  return preference;
}
