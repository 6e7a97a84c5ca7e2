export function send(
  method: string,
  url: string,
  csrf: string,
  body: FormData | Blob | null,
  onProgress?: (fraction: number) => void,
): Promise<XMLHttpRequest>;
