/** Selecting several creatures with no Shift key: a tap adds or drops one, and a drag boxes many. */
import { creatureAt, selected, tool } from "../../board";
import { box, closeBox, group, setGroup, toggleInGroup } from "../../tools/play/group";
import { Button } from "../../ui/Button";
import { Hint } from "../controls/Hint";
import { gesture } from "../gesture";
import { putDown } from "../rail";

export const selectingTool = gesture({
  name: "Select creatures",
  tap({ at }) {
    const id = creatureAt(at);
    if (id) toggleInGroup(id);
  },
  drag(last, to) {
    box.value = [box.peek()?.[0] ?? last.at, to.at];
  },
  drop: closeBox,
  cancel() {
    box.value = null;
  },
});

export function selectMore(): void {
  const one = selected.peek();
  setGroup(one ? [one] : group.peek());
  tool.value = selectingTool;
}

export function selectNobody(): void {
  setGroup([]);
  if (tool.peek() === selectingTool) putDown();
}

/** On a phone these take the card's place, so they say how many there are and lead back to it. */
export function SelectingOptions() {
  return (
    <>
      <Hint>Pick each creature, or drag a box round many.</Hint>
      <Button small kind="primary" onClick={putDown}>
        Done: {group.value.length} selected
      </Button>
    </>
  );
}
