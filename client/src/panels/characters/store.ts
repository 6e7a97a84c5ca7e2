/** The characters that this seat may open. */
import { signal } from "@preact/signals";
import { api, type Characters, type CharacterView, onFrame } from "../../connection";

export const characters = signal<CharacterView[] | null>(null);
export const problem = signal<string | null>(null);

/** Counts requests, so that a slow answer cannot bring back what a later one took away. */
let asked = 0;
let answered = 0;

export async function fetchCharacters(): Promise<void> {
  const request = ++asked;
  try {
    const answer = await api<Characters>("characters/");
    if (request < answered) return;
    answered = request;
    characters.value = answer.characters;
    problem.value = null;
  } catch (error) {
    problem.value = (error as Error).message;
  }
}

export function followCharacters(): void {
  onFrame("snapshot", fetchCharacters);
  onFrame("characters", fetchCharacters);
}

export const characterOf = (token: string) => characters.value?.find((one) => one.token === token);
