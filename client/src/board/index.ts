/** The map on screen, and what tools and panels may do with it. */
export { Board } from "./Board";
export {
  asMuchAsFits,
  bringIntoView,
  type Camera,
  camera,
  centreOn,
  chosenScale,
  framing,
  glideTo,
  isClear,
  onScreen,
  origin,
  resting,
  reveal,
  rooms,
  steered,
  toBoard,
  windowSize,
} from "./camera";
export { creatureAt, selected } from "./creatures";
export { type Context, circle, fill, polyline, stroke } from "./drawing/canvas";
export { colours, sideColour } from "./drawing/colours";
export { drawLabel, drawLabels, type Label } from "./drawing/labels";
export { outline, type Segment, segmentsPath } from "./drawing/outline";
export { addOverlay, reducedMotion } from "./frames";
export * from "./geometry";
export {
  boxOf,
  cellWord,
  centreOf,
  covers,
  fromPlane,
  GRIDS,
  type GridKind,
  grid,
  middleOf,
  pinsOf,
  sizeOf,
  squareOf,
  toPlane,
  wallsOf,
} from "./grid";
export { gridLines } from "./ground/floor";
export { barePicture } from "./ground/scenery";
export { drawOpenings, showWalls, wallsNear } from "./ground/walls";
export * from "./height";
export { fitBoard } from "./home";
export { focusBoard, gridCursor, moveCursor } from "./input/keyboard";
export { type Painter, type Pointer, restingTool, type Tool, tool } from "./input/tool";
export * from "./measuring";
export { isOn, switches } from "./motion/lively";
export { animating, pace, playing, unplayed } from "./motion/queue";
export { cast, flourish, staged, type Token } from "./motion/stage";
export { portraitNames, portraitUrl } from "./portraits";
export { drawRegion, paintRegions } from "./regions";
export { awaitThings } from "./things";
export { liesOver, type Placed, thingsOf } from "./things/shape";
export { drawnAt } from "./tokens/tokens";
export * from "./units";
export { paintZones, zoneFacts } from "./zones";
