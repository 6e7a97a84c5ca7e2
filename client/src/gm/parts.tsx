/** Small controls that several of the GM's panels share. */
import type { Signal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { sending } from "./requests";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/avif";

/** The `value` and `onChange` of a control that a signal holds. */
export function bound<T>(held: Signal<T>) {
  return {
    value: held.value,
    onChange(value: T) {
      held.value = value;
    },
  };
}

type FileButtonProps = ComponentProps<typeof Button> & {
  accept?: string;
  onFile(file: File): void;
};

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget: box }) => {
          const file = box.files?.[0];
          box.value = ""; // So that the same file, mended, can be chosen again.
          if (file) onFile(file);
        }}
      />
    </>
  );
}

export function Progress() {
  if (!sending.value) return null;
  const { name, sent } = sending.value;
  return (
    <label class="gm-progress">
      {sent < 1 ? `Sending ${name}…` : `Reading ${name}…`}
      <progress key={sent < 1} value={sent < 1 ? sent : undefined} />
    </label>
  );
}

export function DownloadLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="button small" href={href} download>
      <Download size={16} aria-hidden />
      {children}
    </a>
  );
}

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="gm-hint">{children}</p>;
}

export function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (!warnings.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
    <ul class="gm-warnings" aria-label="Warnings" tabIndex={0}>
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="gm-section stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function Search({ label, value, onChange }: SearchProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Search"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
