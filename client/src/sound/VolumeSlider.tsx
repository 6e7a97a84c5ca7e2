import { useState } from "preact/hooks";
import "./sound.css";

interface VolumeSliderProps {
  label: string;
  /** From 0 to 1. */
  value: number;
  /** With each step of a drag. */
  onInput?(value: number): void;
  /** When it is let go. The slider stays there until this has settled. */
  onChange?(value: number): unknown;
}

export function VolumeSlider({ label, value, onInput, onChange }: VolumeSliderProps) {
  const [held, hold] = useState<number | null>(null);
  const percent = held ?? Math.round(value * 100);
  return (
    <label class="volume">
      <span>{label}</span>
      <small aria-hidden>{percent ? `${percent}%` : "off"}</small>
      <input
        type="range"
        step={5}
        value={percent}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          hold(valueAsNumber);
          onInput?.(valueAsNumber / 100);
        }}
        onChange={async ({ currentTarget: { valueAsNumber } }) => {
          await onChange?.(valueAsNumber / 100);
          hold((now) => (now === valueAsNumber ? null : now));
        }}
      />
    </label>
  );
}
