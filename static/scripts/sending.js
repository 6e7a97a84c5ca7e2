// Sends a body with a report of its progress, which fetch cannot give.

/** As in vtt/site/limits.py. At 1 Mbit/s a piece is through before a tunnel's 100 s are up. */
const PIECE_BYTES = 8 * 2 ** 20;

/** A form with a large `file` as several, each with the share that is sent before and by it. */
function* piecesOf(body) {
  const file = body instanceof FormData && body.get("file");
  if (!(file?.size > PIECE_BYTES)) return yield [body, 0, 1];
  body.set("upload", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  body.set("size", file.size);
  for (let offset = 0; offset < file.size; offset += PIECE_BYTES) {
    const piece = file.slice(offset, offset + PIECE_BYTES);
    body.set("offset", offset);
    body.set("file", piece, file.name);
    yield [body, offset / file.size, piece.size / file.size];
  }
}

/** Gives the last request once it is answered. Rejects if the server cannot be reached. */
export async function send(method, url, csrf, body, onProgress) {
  let request;
  for (const [piece, before, share] of piecesOf(body)) {
    request = new XMLHttpRequest();
    await new Promise((resolve, reject) => {
      request.open(method, url);
      request.setRequestHeader("X-CSRFToken", csrf);
      request.upload.onprogress = ({ loaded, total }) =>
        onProgress?.(before + (share * loaded) / (total || 1));
      request.onload = resolve;
      request.onerror = reject;
      request.send(piece);
    });
    if (request.status !== 202) break;
  }
  return request;
}
