import { apiUrl, viewpoint } from "../connection";

const FOLDER = `${import.meta.env.BASE_URL}portraits/`;

/** The address of a sheet's `portrait`, or null if it has none. Icons are pale, for a dark ground. */
export function portraitUrl(portrait: string | undefined): string | null {
  const [, kind, name] = portrait?.match(/^(icon|upload):([\w-]+)$/) ?? [];
  if (kind === "icon") return `${FOLDER}${name}.svg`;
  return kind ? apiUrl(`uploads/${name}/`, viewpoint()) : null;
}

/** The names that may follow `icon:`. */
export async function portraitNames(): Promise<string[]> {
  return (await fetch(`${FOLDER}index.json`)).json();
}
