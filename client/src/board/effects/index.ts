/** What loads when a die is first rolled or a blow first struck. */
export { drawSolid } from "./solids";
export { showEffect } from "./spells";
export { throwDice } from "./tray";
