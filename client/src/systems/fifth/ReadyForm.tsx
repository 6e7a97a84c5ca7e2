import { view } from "../../connection";
import { WatchForm } from "../../panels/actions/WatchForm";

export function ReadyForm() {
  const { charge } = (view.value?.options ?? {}) as { charge?: boolean };
  return (
    <WatchForm
      verb="Ready it"
      hint="It takes your Reaction, once, before your next turn. A spell is paid for now."
      words={{ uses_power: "casts a spell or uses a feature", charges: charge ? "charges" : null }}
    />
  );
}
