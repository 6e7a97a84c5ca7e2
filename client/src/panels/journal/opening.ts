/** The ways into the journal, which loads on demand. */
import { toast } from "../../ui/toast";

export const loadParts = () =>
  import("./parts").catch(
    () => void toast("The journal could not be loaded. Try again.", { kind: "danger" }),
  );

/** Opens a page over the table, or says that it is not this seat's to read. */
export const openPage = async (id: string) => (await loadParts())?.openPage(id);
