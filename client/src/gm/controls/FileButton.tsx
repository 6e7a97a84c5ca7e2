import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/avif";

type FileButtonProps = ComponentProps<typeof Button> & {
  accept?: string;
  /** Several may be chosen, and `onFile` is called for each. */
  multiple?: boolean;
  onFile(file: File): void;
};

export function FileButton({ accept, multiple, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ currentTarget: box }) => {
          const files = [...(box.files ?? [])];
          box.value = ""; // So that the same file, mended, can be chosen again.
          for (const file of files) onFile(file);
        }}
      />
    </>
  );
}
