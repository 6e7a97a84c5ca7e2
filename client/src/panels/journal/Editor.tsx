import { EyeOff, ImagePlus, Link, MapPin, Trash2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type NewUpload, newId, type PageView, role, upload } from "../../connection";
import { Button, IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { pickLink } from "./LinkPicker";
import { type SharedText, sharedText } from "./sharedText";
import { refresh, saying } from "./store";
import { TextBox, typeInto } from "./TextBox";

const MARKED_SECRET = /%%|^\s*>\s*\[!(gm|dm|secret)\]/im;

function useWords({ text }: SharedText): string {
  const [words, setWords] = useState(text.toString());
  useEffect(() => {
    const read = () => setWords(text.toString());
    read();
    text.observe(read);
    return () => text.unobserve(read);
  }, [text]);
  return words;
}

function saving(texts: SharedText[]): string {
  if (texts.some(({ problem }) => problem.value?.status === 0)) {
    return "No connection. What you type is sent when it is back.";
  }
  if (texts.some(({ problem }) => problem.value)) return "Not saved";
  if (texts.some(({ ready }) => !ready.value)) return "Loading…";
  return texts.some(({ unsaved }) => unsaved.value) ? "Saving…" : "Saved";
}

function placeOf(words: string, line: number): string {
  const above = words.split("\n").slice(0, line);
  const last = above.findLast((each) => each.trim());
  return last ? `after “${last.length > 28 ? "…" : ""}${last.slice(-28)}”` : "at the top";
}

export function Editor({ view: { heading, passages } }: { view: PageView }) {
  const { id } = heading;
  const own = sharedText(id);
  const words = useWords(own);
  const body = useRef<HTMLTextAreaElement>(null);
  const focused = useRef<HTMLTextAreaElement | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState<string | null>(null);
  useEffect(() => body.current?.focus(), []);

  const insert = (text: string) => {
    const box = focused.current?.isConnected ? focused.current : body.current;
    if (box) typeInto(box, text);
  };
  const addPicture = async (file: File) => {
    setBusy(`Sending ${file.name}…`);
    const kept = await saying(upload<NewUpload>(`journal/${id}/pictures/`, { file }));
    setBusy(null);
    if (kept) insert(`![${file.name.replace(/\.\w+$|[[\]]/g, "")}](upload:${kept.id})\n`);
  };
  const put = (passage: string, line: number, markdown = "") =>
    saying(
      api(`journal/${id}/passages/${passage}/`, { method: "PUT", body: { line, markdown } }).then(
        () => true,
      ),
    ).finally(refresh);
  /** The lines up to the caret's, as the server has them too. */
  const linesToCaret = async () => {
    await own.sync();
    const above = body.current?.value.slice(0, body.current.selectionStart) ?? "";
    return above.split("\n").length - Number(/(^|\n)$/.test(above));
  };
  const addPassage = async () => {
    const box = body.current;
    if (!box || busy) return;
    const selected = () => box.value.slice(box.selectionStart, box.selectionEnd);
    const secret = selected();
    setBusy("Saving…");
    const made = await put(newId(), await linesToCaret(), secret);
    setBusy(null);
    if (made && secret && selected() === secret) typeInto(box, "");
  };
  const remove = async (passage: string, line: number) => {
    const markdown = sharedText(id, passage).text.toString();
    const route = `journal/${id}/passages/${passage}/`;
    if (!(await saying(api(route, { method: "DELETE" }).then(() => true)))) return;
    sharedText(id, passage).unsaved.value = false;
    refresh();
    toast("Deleted the passage.", {
      action: { label: "Undo", run: () => put(newId(), line, markdown) },
    });
  };
  const typing = {
    onPicture: addPicture,
    onFocus: (box: HTMLTextAreaElement) => {
      focused.current = box;
    },
  };
  const gm = role.value === "gm";
  return (
    <div class="journal-editor">
      <div class="row">
        <Button small icon={Link} onClick={() => pickLink(insert)}>
          Link
        </Button>
        <Button small icon={ImagePlus} onClick={() => picker.current?.click()}>
          Picture
        </Button>
        {gm && (
          <Button
            small
            icon={EyeOff}
            title="Moves what is selected to a passage that only the GM is sent, or starts one"
            onClick={addPassage}
          >
            GM’s passage
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget: box }) => {
            const file = box.files?.[0];
            box.value = "";
            if (file) void addPicture(file);
          }}
        />
      </div>
      <TextBox
        label="Text"
        shared={own}
        box={body}
        placeholder="# A heading, **bold**, - a list, [[another page]], 2d6+1"
        {...typing}
      />
      {gm && MARKED_SECRET.test(words) && (
        <Problem>
          Whoever reads this page is sent all of this box. Select the secret, and press GM’s
          passage.
        </Problem>
      )}
      <small class="soft" role="status">
        {busy ?? saving([own, ...passages.map((each) => sharedText(id, each.id))])}
      </small>
      {passages.map(({ id: passage, line }, index) => (
        <div key={passage} class="journal-passage">
          <div class="journal-bar">
            <small>Only for the GM, {placeOf(words, line)}</small>
            <IconButton
              icon={MapPin}
              label={`Move passage ${index + 1} to the caret`}
              onClick={async () => put(passage, await linesToCaret())}
            />
            <IconButton
              icon={Trash2}
              label={`Delete passage ${index + 1}`}
              onClick={() => remove(passage, line)}
            />
          </div>
          <TextBox
            label={`Passage ${index + 1}`}
            shared={sharedText(id, passage)}
            placeholder="No player is sent this."
            {...typing}
          />
        </div>
      ))}
    </div>
  );
}
