import { type Place, pieces, shown } from "../../ui/slots";

const keys = new WeakMap<object, number>();
let count = 0;

/** A piece keeps its state when a neighbour comes or goes. */
function keyOf(piece: object): number {
  if (!keys.has(piece)) keys.set(piece, ++count);
  return keys.get(piece) ?? 0;
}

export function Slot({ place }: { place: Place }) {
  const here = shown(pieces.all.value.filter((piece) => piece.place === place));
  return (
    <>
      {here.map((piece) => (
        <piece.Piece key={keyOf(piece)} />
      ))}
    </>
  );
}
