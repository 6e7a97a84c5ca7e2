/** The ways into the dialogs of characters, which load on demand. */
import { loading } from "../../ui/onDemand";

export const loadParts = () => loading(import("./parts"));
export const openCharacter = async (id: string) => (await loadParts())?.openCharacter(id);
export const makeCharacter = async () => (await loadParts())?.makeCharacter();
