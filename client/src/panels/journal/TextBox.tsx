import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as Y from "yjs";
import { Problem } from "../../ui/Field";
import { difference } from "./difference";
import type { SharedText } from "./sharedText";

export const TEXT_LENGTH = 50_000;

/** Keeps the box saying what the text does, with the caret beside the same words. */
function follow(box: HTMLTextAreaElement, { doc, text }: SharedText): () => void {
  let selection: Y.RelativePosition[] = [];
  const note = () => {
    selection = [box.selectionStart, box.selectionEnd].map((at) =>
      Y.createRelativePositionFromTypeIndex(text, at, -1),
    );
  };
  const show = () => {
    if (box.value === text.toString()) return;
    const { scrollTop, selectionDirection } = box;
    const [start = 0, end = 0] = selection.map(
      (each) => Y.createAbsolutePositionFromRelativePosition(each, doc)?.index,
    );
    box.value = text.toString();
    box.setSelectionRange(start, end, selectionDirection);
    box.scrollTop = scrollTop;
  };
  show();
  doc.on("beforeAllTransactions", note);
  text.observe(show);
  return () => {
    doc.off("beforeAllTransactions", note);
    text.unobserve(show);
  };
}

/** Puts words in place of the selection, as if they had been typed. */
export function typeInto(box: HTMLTextAreaElement, words: string): void {
  box.setRangeText(words, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
  box.focus();
}

interface TextBoxProps {
  label: string;
  shared: SharedText;
  placeholder: string;
  box?: RefObject<HTMLTextAreaElement | null>;
  onFocus(box: HTMLTextAreaElement): void;
  onPicture(file: File): void;
}

export function TextBox({ label, shared, placeholder, onFocus, onPicture, ...rest }: TextBoxProps) {
  const own = useRef<HTMLTextAreaElement>(null);
  const box = rest.box ?? own;
  useLayoutEffect(() => {
    const stop = box.current && follow(box.current, shared);
    shared.boxes++;
    shared.soon();
    return () => {
      shared.boxes--;
      stop?.();
    };
  }, [shared]);
  const takePicture = (event: Event, files?: FileList) => {
    const file = files?.[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFocus(event.currentTarget as HTMLTextAreaElement);
    onPicture(file);
  };
  const problem = shared.problem.value;
  return (
    <>
      <textarea
        ref={box}
        aria-label={label}
        placeholder={shared.ready.value ? placeholder : "Loading…"}
        readOnly={!shared.ready.value}
        maxLength={TEXT_LENGTH}
        onFocus={(event) => onFocus(event.currentTarget)}
        onInput={({ currentTarget: { value, selectionEnd } }) => {
          const { at, removed, added } = difference(shared.text.toString(), value, selectionEnd);
          shared.doc.transact(() => {
            shared.text.delete(at, removed);
            shared.text.insert(at, added);
          });
        }}
        onCompositionStart={({ currentTarget: typing }) => {
          shared.composing = new Promise((done) => {
            typing.addEventListener("compositionend", done, { once: true });
            typing.addEventListener("blur", done, { once: true });
          });
        }}
        onKeyDown={(event) => {
          const key = event.key.toLowerCase();
          if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key)) return;
          event.preventDefault();
          if (key === "y" || event.shiftKey) shared.history.redo();
          else shared.history.undo();
        }}
        onPaste={(event) => {
          // Word and spreadsheets put a picture of the words beside them.
          if (!event.clipboardData?.getData("text")) takePicture(event, event.clipboardData?.files);
        }}
        onDrop={(event) => takePicture(event, event.dataTransfer?.files)}
      />
      {problem && problem.status !== 0 && <Problem>Not saved. {problem.message}</Problem>}
    </>
  );
}
