import { type Place, pieces, shown } from "../../ui/slots";

export function Slot({ place }: { place: Place }) {
  const here = shown(pieces.all.value.filter((piece) => piece.place === place));
  return (
    <>
      {here.map((piece) => (
        <piece.Piece key={piece} />
      ))}
    </>
  );
}
