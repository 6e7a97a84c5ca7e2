/** The map is as bright or as dark as its picture, so the board's colours ignore the page's theme. */
export const colours = {
  night: "#070a10",
  ink: "#f6efe0",
  plate: "rgb(11 16 24 / 88%)",
  accent: "#f2c14e",
  danger: "#ff6b5a",
  good: "#6fdc8c",
  warn: "#ffa94d",
  party: "#4fd1c0",
  foes: "#ff7a5c",
  neutral: "#b4abd9",
};

const OTHER_SIDES = ["#c792ff", "#6fb1ff", "#ff8fc7", "#b4dd5a"];

/** Which of the spare colours and shapes a side gets. */
export const sideNumber = (side: string) =>
  [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0) % OTHER_SIDES.length;

export function sideColour(side: string): string {
  if (side === "party" || side === "neutral" || side === "foes") return colours[side];
  return OTHER_SIDES[sideNumber(side)] as string;
}

export const font = (pixels: number, weight = 600) =>
  `${weight} ${pixels}px "Inter Variable", system-ui, sans-serif`;
