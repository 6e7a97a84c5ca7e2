/** The ways into the journal, which loads on demand. */
import { loading } from "../../ui/onDemand";

export const loadParts = () => loading(import("./parts"));

/** Opens a page over the table, or says that it is not this seat's to read. */
export const openPage = async (id: string) => (await loadParts())?.openPage(id);
