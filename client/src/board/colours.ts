/** The map is as bright or as dark as its picture, so the board's colours ignore the page's theme. */
export const colours = {
  night: "#090d14",
  ink: "#f6efe0",
  plate: "rgb(11 16 24 / 88%)",
  accent: "#f2c14e",
  danger: "#ff6b5a",
  good: "#6fdc8c",
  warn: "#ffa94d",
  party: "#3fd0c0",
  foes: "#f0604a",
  neutral: "#b9c2d0",
};

const OTHER_SIDES = ["#c792ff", "#6fb1ff", "#ff8fc7", "#b4dd5a"];

export function sideColour(side: string): string {
  if (side === "party" || side === "neutral" || side === "foes") return colours[side];
  const sum = [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return OTHER_SIDES[sum % OTHER_SIDES.length] as string;
}

export const font = (pixels: number, weight = 600) =>
  `${weight} ${pixels}px "Inter Variable", system-ui, sans-serif`;
