/** Files to and from the server, with their progress on show. Both ways throw `ApiError`. */
import { ApiError, apiUrl, upload } from "../../connection";
import { showing } from "./store";

const UPLOAD_MB = 300;

export async function sendFile<T>(path: string, file: File, fields = {}, params = {}): Promise<T> {
  // The server hangs up on a larger one, which a browser reports only as a network fault.
  if (file.size > UPLOAD_MB * 2 ** 20) {
    throw new ApiError(413, "too_large", `A file can be at most ${UPLOAD_MB} MB.`);
  }
  const doing = `Sending ${file.name}…`;
  return showing(doing, (job) =>
    upload<T>(apiUrl(path, params), { ...fields, file }, (part) => {
      job.value = part < 1 ? { doing, part } : { doing: `Reading ${file.name}…` };
    }),
  );
}

async function fetchFile(url: string): Promise<Blob> {
  const broken = () =>
    Promise.reject(new ApiError(0, "offline", "The download broke off. Try again."));
  const response = await fetch(url).catch(broken);
  if (response.ok) return response.blob().catch(broken);
  const { code, message } = await response.json().catch(broken);
  throw new ApiError(response.status, code, message);
}

/** A plain link would show nothing while the server makes the file, nor why it could not. */
export async function saveFile(url: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await showing(`Making ${name}…`, () => fetchFile(url)));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
