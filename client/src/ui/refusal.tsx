import { computed, signal } from "@preact/signals";
import { Ban } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "./Button";
import { Popover } from "./Popover";
import { RuleLink } from "./RuleLink";

interface Refused {
  code?: string | null;
  message?: string | null;
  rule?: string | null;
}

const WIDTH = 300;
const pointer = { x: innerWidth / 2, y: innerHeight / 2 };
const refused = signal<(Refused & typeof pointer & { force?: () => void }) | null>(null);

export const isRefusing = computed(() => refused.value !== null);

/** For somebody at the keyboard, the cursor on the grid is the pointer. */
export function pointAt(x: number, y: number): void {
  Object.assign(pointer, { x, y });
}

/** Says why not, beside the pointer. With `force`, it offers to do it anyway. */
export function refuse({ code, message, rule }: Refused, force?: () => void): void {
  refused.value = { code, message, rule, force, ...pointer };
}

/** Takes away the refusal on screen if it has this code, whose cause has passed. */
export function withdrawRefusal(code: string): void {
  if (refused.peek()?.code === code) refused.value = null;
}

function dismiss(event?: Event): void {
  if (event?.target instanceof Element && event.target.closest(".refusal")) return;
  if (event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key)) return;
  refused.value = null;
}

function follow(event: PointerEvent): void {
  pointAt(event.clientX, event.clientY);
}

export function Refusal() {
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, passive: true, signal: stop.signal };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerdown", follow, options);
    addEventListener("pointerdown", dismiss, options);
    addEventListener("keydown", dismiss, options);
    return () => stop.abort();
  }, []);
  if (!refused.value) return null;
  const { message, rule, force, x, y } = refused.value;
  const left = Math.max(8, Math.min(x + 14, innerWidth - WIDTH - 8));
  const place = y > innerHeight / 2 ? { bottom: innerHeight - y + 18 } : { top: y + 18 };
  const pixels = Object.entries({ left, ...place, maxWidth: WIDTH }).map(([k, v]) => [k, `${v}px`]);
  return (
    <Popover class="refusal floating" role="alert" style={Object.fromEntries(pixels)}>
      <Ban size={16} aria-hidden />
      <p>
        {`${message} `}
        <RuleLink rule={rule} />
      </p>
      {force && (
        <Button
          small
          onClick={() => {
            dismiss();
            force();
          }}
        >
          Do it anyway
        </Button>
      )}
    </Popover>
  );
}
