import { ChevronDown, ChevronUp } from "lucide-preact";
import { IconButton } from "../../ui/Button";

interface Props {
  class: string;
  label: string;
  folded: boolean;
  setFolded(folded: boolean): void;
}

/** Unfolds a row of icons into their names, for a screen that has no hover. */
export function FoldButton({ folded, setFolded, ...rest }: Props) {
  return (
    <IconButton
      {...rest}
      icon={folded ? ChevronDown : ChevronUp}
      aria-expanded={!folded}
      onClick={() => setFolded(!folded)}
    />
  );
}
