/** All of heroes that is loaded on demand. */
import "../../../panels/characters/characters.css";

export { advance, advanceToken, awardRank } from "./advancing";
export { HeroSheet } from "./HeroSheet";
export { NewHero } from "./NewHero";
