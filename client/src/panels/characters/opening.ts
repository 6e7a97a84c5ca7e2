/** The ways into the dialogs of characters, which load on demand. */
import { toast } from "../../ui/toast";

export const loadParts = () =>
  import("./parts").catch(
    () => void toast("That could not be loaded. Try again.", { kind: "danger" }),
  );
export const openCharacter = async (id: string) => (await loadParts())?.openCharacter(id);
export const makeCharacter = async () => (await loadParts())?.makeCharacter();
