/** Two ways to play a file: decoded whole, which loops with no gap, or streamed, which saves memory. */
import { apiUrl } from "../connection";
import { output } from "./output";
import { drift, type Part } from "./timing";

const LONGEST_DECODED = 45;
const MOST_DECODED = 12;
const SPARE_ELEMENTS = 4;
const TOLERANCE_SECONDS = 0.35;

/** `blocked`: it waits for a gesture. `failed`: the file did not come. */
export type Standing = "loading" | "playing" | "blocked" | "failed" | "unplayable";

export interface Player {
  /** Starts it, or brings it back into step. */
  follow(part: Part): Standing;
  stop(): void;
}

export const soundUrl = (sound: string) => apiUrl(`sounds/${sound}/`);

const decoded = new Map<string, Promise<AudioBuffer>>();

function decode(sound: string): Promise<AudioBuffer> {
  const buffer =
    decoded.get(sound) ??
    fetch(soundUrl(sound)).then(async (answer) => {
      if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
      return output().decodeAudioData(await answer.arrayBuffer());
    });
  decoded.delete(sound);
  decoded.set(sound, buffer);
  for (const oldest of [...decoded.keys()].slice(0, -MOST_DECODED)) decoded.delete(oldest);
  return buffer;
}

function wholePlayer(sound: string, into: AudioNode, changed: () => void): Player {
  const context = output();
  let standing: Standing = "loading";
  let buffer: AudioBuffer | undefined;
  let source: AudioBufferSourceNode | undefined;
  let began = 0;
  decode(sound)
    .then((ready) => {
      [buffer, standing] = [ready, "playing"];
    })
    .catch((error: Error) => {
      decoded.delete(sound);
      standing = error.name === "EncodingError" ? "unplayable" : "failed";
    })
    .then(changed);
  return {
    follow(part) {
      if (!buffer) return standing;
      const elapsed = context.currentTime - began;
      const position = part.loop ? elapsed % buffer.duration : elapsed;
      if (!source || (part.steady && drift(part, position) > TOLERANCE_SECONDS)) {
        source?.stop();
        source = new AudioBufferSourceNode(context, { buffer, loop: part.loop });
        source.connect(into);
        source.start(0, part.offset);
        began = context.currentTime - part.offset;
      }
      source.loop = part.loop;
      return standing;
    },
    stop: () => source?.stop(),
  };
}

const spare: MediaElementAudioSourceNode[] = [];
const readied = new WeakSet<HTMLMediaElement>();
const newElement = () => output().createMediaElementSource(new Audio());

/** Call it in a gesture. iOS lets an element start by itself only if it was once loaded in one. */
export function readyElements(): void {
  while (spare.length < SPARE_ELEMENTS) spare.push(newElement());
  for (const { mediaElement } of spare) {
    if (!readied.has(mediaElement)) mediaElement.load();
    readied.add(mediaElement);
  }
}

function streamPlayer(sound: string, into: AudioNode, changed: () => void): Player {
  const node = spare.pop() ?? newElement();
  const element = node.mediaElement;
  let [blocked, heard] = [false, false];
  element.onloadedmetadata = element.onplaying = changed;
  element.preload = "auto";
  element.src = soundUrl(sound);
  node.connect(into);
  return {
    follow(part) {
      if (element.error)
        return element.error.code === MediaError.MEDIA_ERR_DECODE ? "unplayable" : "failed";
      // A browser may reckon a file a little shorter than the server does.
      if (part.offset >= element.duration - TOLERANCE_SECONDS && heard) return "playing";
      element.loop = part.loop;
      const ready = element.readyState >= element.HAVE_FUTURE_DATA && !element.seeking;
      const astray = drift(part, element.currentTime) > TOLERANCE_SECONDS;
      const movable = heard ? ready && part.steady : element.readyState && !element.seeking;
      if (astray && movable) element.currentTime = part.offset;
      if (element.paused && (part.steady || !element.ended)) {
        element.play().catch((error: Error) => {
          blocked = error.name === "NotAllowedError";
        });
      }
      heard ||= ready && !element.paused;
      return element.paused && blocked ? "blocked" : heard ? "playing" : "loading";
    },
    stop() {
      element.onloadedmetadata = element.onplaying = null;
      element.removeAttribute("src");
      element.load();
      node.disconnect();
      spare.push(node);
    },
  };
}

/** `changed` is called when it is worth calling `follow` again at once. */
export function playerFor({ sound, seconds }: Part, into: AudioNode, changed: () => void): Player {
  return (seconds > LONGEST_DECODED ? streamPlayer : wholePlayer)(sound, into, changed);
}
