import { useMemo, useRef, useState } from "preact/hooks";
import { apiUrl, type StillView, status, viewpoint } from "../connection";
import { classes } from "../ui/classes";
import { framed } from "./surface";

/** What the picture leaves of the screen is filled with its own colours, blurred by being so few. */
const WASH = 6;

function Picture({ title, revision }: { title: string; revision: string }) {
  const wash = useRef<HTMLCanvasElement>(null);
  const [failed, setFailed] = useState(false);
  const src = useMemo(() => apiUrl("still/", { ...viewpoint(), v: revision }), [revision]);
  const { left, top, width, height } = framed.value ?? {};
  return (
    <>
      <canvas ref={wash} width={WASH} height={WASH} aria-hidden />
      <img
        // One that was lost with the line is asked for again when that is back.
        key={failed && status.value}
        src={src}
        alt={failed ? "The picture could not be loaded." : title || "The scene"}
        draggable={false}
        style={`left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`}
        onError={() => setFailed(true)}
        onLoad={({ currentTarget }) => {
          setFailed(false);
          wash.current?.getContext("2d")?.drawImage(currentTarget, 0, 0, WASH, WASH);
        }}
      />
    </>
  );
}

/** A picture, a title or both, filling the screen. */
export function Still({ title, subtitle, picture }: StillView) {
  return (
    <section class={classes("still", picture && "pictured")} aria-label="The scene">
      {picture && <Picture title={title} revision={String(picture.revision)} />}
      {(title || subtitle) && (
        <header>
          {title && <h2>{title}</h2>}
          {subtitle && <p>{subtitle}</p>}
        </header>
      )}
    </section>
  );
}
