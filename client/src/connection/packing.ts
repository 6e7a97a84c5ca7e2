import { unzlibSync } from "fflate";

/** The bytes that the server packed with zlib, and then base64. */
export function unpacked(packed: string): Uint8Array {
  return unzlibSync(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
}
