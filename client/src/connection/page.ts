import { signal } from "@preact/signals";

/** The element that the server rendered for the table, and what it says about this visit. */
export const root = document.getElementById("table") as HTMLElement;

const name = signal(root.dataset.name ?? "");

export const page = {
  campaign: root.dataset.campaign ?? "",
  get name() {
    return name.value;
  },
  set name(renamed) {
    name.value = renamed;
  },
  role: root.dataset.role as "gm" | "player" | "spectator",
  csrf: root.dataset.csrf ?? "",
  /** A stream's page sits as a spectator, whoever's browser it is, by saying so in each request. */
  stream: new URLSearchParams(location.search).has("stream"),
  /** In the same way, a GM sits in a player's seat of their own. */
  play: new URLSearchParams(location.search).has("play"),
};
