/** What loads when the journal is first opened. */
import "./journal.css";

export { JournalPanel } from "./JournalPanel";
export { openHandout, openPage } from "./PageDialog";
