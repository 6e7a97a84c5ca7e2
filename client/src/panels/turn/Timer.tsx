import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../../connection";

export function Timer({ ends }: { ends: number }) {
  const [, tick] = useState(0);
  const left = Math.max(0, Math.ceil(ends - serverNow()));
  useEffect(() => {
    const timer = left ? setTimeout(() => tick((count) => count + 1), 250) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class="timer" role="timer" aria-label="Time left" data-late={left <= 10}>
      {left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time is up"}
    </span>
  );
}
