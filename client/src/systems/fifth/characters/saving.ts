import { saverOfBuild } from "../../../panels/characters/building/saving";
import type { Build } from "./build";

export const buildSaver = saverOfBuild<Build>;
