import { send } from "../../../static/scripts/sending.js";
import { page } from "./page";
import type { Fault } from "./wire";

export type Params = Record<string, string | number | null | undefined>;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fault?: Fault,
  ) {
    super(message);
  }
}

/** `path` is under this campaign's part of the API, unless it starts with a slash. */
export function apiUrl(path: string, params: Params = {}): string {
  const base = path.startsWith("/") ? path : `/api/v1/campaigns/${page.campaign}/${path}`;
  const all = { play: page.play ? 1 : null, ...params, stream: page.stream ? 1 : null };
  const given = Object.entries(all).filter(([, value]) => value != null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${base}?${query}` : base;
}

const unreachable = () =>
  new ApiError(0, "offline", "The server could not be reached. Try again in a moment.");

function read<T>(status: number, text: string): T {
  let body: { code?: string; message?: string; fault?: Fault } | undefined;
  try {
    body = text ? JSON.parse(text) : undefined;
  } catch {
    // A proxy answers in HTML.
    const message = status === 413 ? "That file is too large." : `The server answered ${status}.`;
    throw new ApiError(status, "bad_answer", message);
  }
  if (status < 400) return body as T;
  throw new ApiError(
    status,
    body?.code ?? "error",
    body?.fault?.message ?? body?.message ?? `The server answered ${status}.`,
    body?.fault,
  );
}

/** Calls the API with JSON: a GET, or a POST where there is a body. Throws `ApiError`. */
export async function api<T = unknown>(
  path: string,
  { method, body, params }: { method?: string; body?: unknown; params?: Params } = {},
): Promise<T> {
  const [status, text] = await fetch(apiUrl(path, params), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { "Content-Type": "application/json", "X-CSRFToken": page.csrf },
    body: JSON.stringify(body),
  })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(unreachable()));
  return read(status, text);
}

/** Posts a multipart form, reporting the fraction sent. Throws `ApiError`. */
export async function upload<T = unknown>(
  path: string,
  fields: Record<string, Blob | string>,
  onProgress?: (fraction: number) => void,
): Promise<T> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  const request = await send("POST", apiUrl(path), page.csrf, form, onProgress).catch(() =>
    Promise.reject(unreachable()),
  );
  return read(request.status, request.responseText);
}
