// Tells a browser that the table is not built for. It is a plain script, which any of them runs.
if (!(window.AbortSignal && "timeout" in AbortSignal && "roundRect" in Path2D.prototype)) {
  document.getElementById("too-old").hidden = false;
  document.getElementById("table").remove();
}
