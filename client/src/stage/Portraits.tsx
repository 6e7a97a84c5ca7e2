import { MessageCircle } from "lucide-preact";
import { portraitUrl } from "../board";
import { replayed, view } from "../connection";
import { classes } from "../ui/classes";
import { gmParts, still } from "./surface";

/** Who is present: large over a picture, small beside a map. */
export function Portraits() {
  const all = view.value?.stage?.portraits;
  const speakAs = view.value?.gm && !replayed.value && gmParts.value?.speakAs;
  if (!all?.length) return null;
  return (
    <ul
      class={classes("present", still.value && "large")}
      aria-label="Who is present"
      style={{ "--count": all.length }}
    >
      {all.map(({ name, portrait }, index) => {
        const src = portraitUrl(portrait);
        return (
          <li key={`${name} ${index}`}>
            {src ? (
              <img src={src} alt="" draggable={false} />
            ) : (
              <span class="initial" data-letter={[...name][0]} />
            )}
            <b>{name}</b>
            {speakAs && (
              <button
                type="button"
                aria-label={`Speak as ${name}`}
                title={`Speak as ${name}`}
                onClick={() => speakAs(name, portrait ?? "")}
              >
                <MessageCircle size={26} aria-hidden />
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
