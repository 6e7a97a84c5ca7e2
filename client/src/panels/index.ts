/** Puts the panels and the tools of play on the table of a player or a GM. */
export function installPlay(): void {}
