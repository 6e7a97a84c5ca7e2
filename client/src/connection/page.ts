/** The element that the server rendered for the table, and what it says about this visit. */
export const root = document.getElementById("table") as HTMLElement;

export const page = {
  campaign: root.dataset.campaign ?? "",
  name: root.dataset.name ?? "",
  role: root.dataset.role as "gm" | "player" | "spectator",
  csrf: root.dataset.csrf ?? "",
};
