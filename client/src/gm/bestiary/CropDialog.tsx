import { useEffect, useMemo, useState } from "preact/hooks";
import type { Point } from "../../board";
import type { NewUpload } from "../../connection";
import { Problem } from "../../ui/Field";
import { FormDialog } from "../../ui/FormDialog";
import { Hint } from "../controls/Hint";
import { Slider } from "../controls/Slider";
import { failureOf } from "../failures";
import { sendFile } from "../jobs/files";
import { Progress } from "../jobs/Progress";
import { cropAround, middleOfCrop } from "./cropping";

const NUDGES: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CropDialogProps {
  file: File;
  onPick(portrait: string): void;
  onClose(): void;
}

export function CropDialog({ file, onPick, onClose }: CropDialogProps) {
  const source = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(source), [source]);
  const [size, setSize] = useState<Point>([1, 1]);
  const [centre, setCentre] = useState<Point>([0, 0]);
  const [zoom, setZoom] = useState(1);
  const [unreadable, setUnreadable] = useState(false);
  const crop = cropAround(size, centre, zoom);
  const { left, top, side } = crop;
  const share = (pixels: number, axis: 0 | 1) => `${(100 * pixels) / size[axis]}%`;

  const follow = (event: PointerEvent) => {
    if (!event.buttons) return;
    const frame = event.currentTarget as HTMLElement;
    const { x, y, width } = frame.getBoundingClientRect();
    frame.setPointerCapture(event.pointerId);
    setCentre([((event.clientX - x) * size[0]) / width, ((event.clientY - y) * size[0]) / width]);
  };
  const nudge = (event: KeyboardEvent) => {
    const [by, [x, y]] = [NUDGES[event.key], middleOfCrop(crop)];
    if (by) setCentre([x + (by[0] * side) / 10, y + (by[1] * side) / 10]);
  };
  const send = async () => {
    const fields = unreadable ? {} : { crop: [left, top, side, side].join() };
    onPick(`upload:${(await sendFile<NewUpload>("uploads/", file, fields)).id}`);
  };

  return (
    <FormDialog
      title="Crop the portrait"
      verb="Use it"
      onSubmit={() => failureOf(send())}
      onClose={onClose}
    >
      {unreadable ? (
        <Problem>This browser cannot show {file.name}, so it cannot be cropped here.</Problem>
      ) : (
        <>
          <button
            type="button"
            class="gm-crop"
            aria-label="The part to keep. Arrow keys move it."
            onPointerDown={follow}
            onPointerMove={follow}
            onKeyDown={nudge}
          >
            <img
              src={source}
              alt=""
              draggable={false}
              onError={() => setUnreadable(true)}
              onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) => {
                setSize([naturalWidth, naturalHeight]);
                // In an upright portrait, the face is nearer the top.
                setCentre([naturalWidth / 2, naturalHeight / 3]);
              }}
            />
            <span style={{ left: share(left, 0), top: share(top, 1), width: share(side, 0) }} />
          </button>
          <Hint>Drag the circle onto the face.</Hint>
          <Slider label="Zoom" min={1} max={6} step={0.05} value={zoom} onChange={setZoom} />
        </>
      )}
      <Progress />
    </FormDialog>
  );
}
