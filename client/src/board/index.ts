/** The map on screen, and what tools and panels may do with it. */
export { Board } from "./Board";
export { bringIntoView, camera, centreOn, onScreen, toBoard, toScreen, zoomBy } from "./camera";
export { colours, font, sideColour } from "./colours";
export { creatureAt, selected } from "./creatures";
export { addOverlay, invalidate } from "./frames";
export * from "./geometry";
export { fitBoard } from "./home";
export { cursorSquare, gridCursor, moveCursor } from "./keyboard";
export { drawLabel } from "./labels";
export { animating, playing, unplayed } from "./motion/queue";
export { portraitNames, portraitUrl } from "./portraits";
export { activeTool, type Painter, type Pointer, restingTool, type Tool, tool } from "./tool";
