import { type PageHeading, presence, role, you } from "../../connection";
import { listed } from "../../ui/words";

/** Who has a page, in a few words. */
export function sharingOf({ author, everybody, sharing }: PageHeading): string {
  const seats = presence.value?.seats ?? [];
  const own = author ? author === you.value?.seat : role.value === "gm";
  const name = seats.find(({ seat }) => seat === author)?.name;
  if (everybody) return own || !name ? "Everybody’s" : `Everybody’s, from ${name}`;
  if (!own) return `From ${author ? (name ?? "a former player") : "the GM"}`;
  const readers = seats.filter(({ seat }) => sharing?.readers.includes(seat));
  return readers.length ? `Shared with ${listed(readers.map((each) => each.name))}` : "Private";
}
