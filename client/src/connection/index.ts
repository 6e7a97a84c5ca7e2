/** The table as the server tells it, and the ways to speak to the server. */
export { healthName, mostHealth } from "./health";
export { ApiError, api, apiUrl, upload } from "./http";
export { hasOlder, loadOlder, log } from "./log";
export { loadManifest, manifest } from "./manifest";
export { page, root } from "./page";
export { patched } from "./patch";
export { type AnyCommand, ask, newId, overdue, type Reply, send } from "./requests";
export { connect, onFrame, serverNow, status, transmit, trouble } from "./socket";
export {
  hasBoard,
  imagined,
  isStill,
  live,
  look,
  looking,
  onChange,
  presence,
  type Replayed,
  replayed,
  role,
  showPast,
  view,
  viewpoint,
  you,
} from "./table";
export type * from "./wire";
