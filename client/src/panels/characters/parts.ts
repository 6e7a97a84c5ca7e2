/** All of characters that is loaded on demand. */
import "./characters.css";

export { openCharacter } from "./CharacterDialog";
export { CharactersPanel } from "./CharactersPanel";
export { makeCharacter } from "./making";
