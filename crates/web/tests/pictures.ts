// Pictures of puzzles. `draw` runs in the page, in any browser, and so refers to nothing outside itself.

export type Drawing = {
  /** Each grid's givens, and its entries, which are blue. */
  grids: [givens: string, entries?: string][];
  type?: "jpeg" | "png" | "webp";
  /** Pixels to a cell. */
  cell?: number;
  /** The place of a given that is blotted out, from 0. */
  blot?: number;
};

/** The file, in base 64. The grids stand side by side, a little askew. */
export function draw({ grids, type = "png", cell = 50, blot }: Drawing): string {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: (11 * grids.length + 1) * cell,
    height: 12 * cell,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#eeeae0";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(cell / 50, cell / 50);
  pen.rotate(0.02);
  pen.translate(75, 60);
  Object.assign(pen, { font: "34px sans-serif", textAlign: "center" });
  for (const layers of grids) {
    pen.fillStyle = "#111";
    for (let line = 0; line <= 9; line++) {
      const width = line % 3 ? 1 : 3;
      pen.fillRect(50 * line - width / 2, 0, width, 450);
      pen.fillRect(0, 50 * line - width / 2, 450, width);
    }
    for (const digits of layers) {
      for (const [place, digit] of [...(digits ?? "")].entries()) {
        const [x, y] = [50 * (place % 9) + 25, 50 * Math.floor(place / 9) + 37];
        for (const sign of place === blot && digit !== "." ? "3568" : digit.replace(".", ""))
          pen.fillText(sign, x, y);
      }
      pen.fillStyle = "#1446c8";
    }
    pen.translate(550, 0);
  }
  return canvas.toDataURL(`image/${type}`).split(",")[1] ?? "";
}
