/** All of the fifth edition that a turn does not need, which is loaded on demand. */
import { h } from "preact";
import { NewCharacter as Guided } from "../../panels/characters/building/NewCharacter";
import { guide } from "./characters/guide";

export { CharacterSheet } from "./characters/CharacterSheet";
export { SheetFields } from "./SheetFields";
export const NewCharacter = ({ close }: { close(): void }) => h(Guided, { guide, close });
