import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif,image/avif";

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
