import { effect } from "@preact/signals";
import { remembered } from "./remembered";

export const theme = remembered("theme", document.documentElement.dataset.theme ?? "dark");

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function switchTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
}
