/** A worker that zips files by path. As a worker, its code stays out of everybody's first load. */
import { zipSync } from "fflate";

async function zip(files: [string, File][]): Promise<Blob> {
  const members: Record<string, Uint8Array> = {};
  for (const [path, file] of files) members[path] = new Uint8Array(await file.arrayBuffer());
  return new Blob([zipSync(members, { level: 0 }) as BlobPart]);
}

addEventListener("message", async ({ data }) => postMessage(await zip(data).catch(() => null)));
