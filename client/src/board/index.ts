/** The map on screen, and what tools and panels may do with it. */
export { Board } from "./Board";
export {
  bringIntoView,
  camera,
  centreOn,
  framing,
  glideTo,
  isClear,
  onScreen,
  steered,
  toBoard,
  windowSize,
} from "./camera";
export { type Context, circle, fill, polyline, stroke } from "./canvas";
export { colours, sideColour } from "./colours";
export { creatureAt, selected } from "./creatures";
export { addOverlay } from "./frames";
export * from "./geometry";
export { barePicture } from "./ground/scenery";
export { showWalls } from "./ground/walls";
export { fitBoard } from "./home";
export { gridCursor, moveCursor } from "./keyboard";
export { drawLabel } from "./labels";
export { animating, pace, playing, unplayed } from "./motion/queue";
export { flourish, staged } from "./motion/stage";
export { outline, type Segment, segmentsPath } from "./outline";
export { portraitNames, portraitUrl } from "./portraits";
export { type Painter, type Pointer, restingTool, type Tool, tool } from "./tool";
