import { Button } from "../../ui/Button";
import { order } from "../orders";
import { creatures } from "../table";
import { regions } from "./drawing";

/** A creature that a region holds cannot act until the GM answers, so the question stays in view. */
export function AwaitedWord() {
  const banners = regions.value.flatMap(([region, { name, waiting = [] }]) =>
    waiting.map((target) => {
      const who = creatures.value[target]?.name;
      const say = (happens: boolean) => () =>
        order({ type: "gm_region_word", region, target, happens });
      return (
        who && (
          <section
            key={`${region} ${target}`}
            class="banner gm-banner floating"
            aria-label={`${who} waits in ${name}`}
          >
            <span>
              {who} has entered “{name}”, and waits for your word.
            </span>
            <Button small kind="primary" onClick={say(true)}>
              It happens
            </Button>
            <Button small onClick={say(false)}>
              Let them pass
            </Button>
          </section>
        )
      );
    }),
  );
  return <>{banners}</>;
}
