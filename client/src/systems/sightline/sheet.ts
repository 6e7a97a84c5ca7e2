import type { Sheet } from "../../connection";
import { creature } from "../../tools/play/actor";

/** Every sheet in a campaign of this system is this system's. */
export const sheetOf = (id: string | null) => creature(id)?.sheet as Sheet | null | undefined;
