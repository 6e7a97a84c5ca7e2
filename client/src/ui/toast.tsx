import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { Button, IconButton } from "./Button";
import { Popover } from "./Popover";

interface ToastOptions {
  kind?: "good" | "danger";
  action?: { label: string; run(): void };
  /** It waits to be closed. */
  stays?: boolean;
}

const toasts = signal<(ToastOptions & { id: number; text: string })[]>([]);
let count = 0;

function dismiss(id: number): void {
  toasts.value = toasts.value.filter((other) => other.id !== id);
}

/** Returns what takes it away early. */
export function toast(text: string, options: ToastOptions = {}): () => void {
  const id = ++count;
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others.slice(-2), { id, text, ...options }];
  const end = () => dismiss(id);
  if (!options.stays) setTimeout(end, options.action || options.kind === "danger" ? 10_000 : 4000);
  return end;
}

export function Toasts() {
  const newest = toasts.value.at(-1);
  return (
    <div role="status">
      {newest && (
        <Popover key={newest.id} class="toasts">
          {toasts.value.map(({ id, text, kind, action, stays }) => (
            <div key={id} class="toast floating" data-kind={kind}>
              {text}
              {action && (
                <Button
                  small
                  onClick={() => {
                    dismiss(id);
                    action.run();
                  }}
                >
                  {action.label}
                </Button>
              )}
              {stays && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
            </div>
          ))}
        </Popover>
      )}
    </div>
  );
}
