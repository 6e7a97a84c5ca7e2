import { computed } from "@preact/signals";
import { isStill } from "../../connection";
import { Button } from "../../ui/Button";
import { inCharge } from "../table";
import { pickUpParty } from "./bringing";
import { hasHeroes, origins } from "./heroes";

export const mayBring = computed(
  () => inCharge.value && !isStill.value && (origins.value.length > 0 || !hasHeroes.value),
);

export function BringButton({ urgent }: { urgent?: boolean }) {
  if (!mayBring.value) return null;
  return (
    <Button small kind={urgent ? "primary" : undefined} onClick={() => pickUpParty()}>
      Bring the party
    </Button>
  );
}
