// The picture, and over it the cells that are clicked and read out.

import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Picture, Send } from "./controls";
import { followDrag } from "./drag";
import { focusBoard } from "./focus";
import type { Screen, Square } from "./model";

export function Board({ screen }: { screen: Screen }): JSX.Element {
  const [send, grid] = [useContext(Send), useRef<HTMLDivElement>(null)];
  const { cells, zoom, magnification, drag_reach: reach } = screen.view;
  const rows: Square[][] = [];
  for (const square of cells) rows[square.spot[0]] = [...(rows[square.spot[0]] ?? []), square];

  // The focus follows the cursor, and comes home when the control that had it goes.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (grid.current?.contains(focused) || focused === document.body) focusBoard();
  });

  useLayoutEffect(() => {
    const centre = cells.findIndex(({ spot }) => String(spot) === String(zoom));
    const cell = grid.current?.querySelectorAll("[role=gridcell]")[centre];
    cell?.scrollIntoView({ block: "center", inline: "center" });
  }, [String(zoom), magnification]);

  const cell = ({ spot, name, selected }: Square): JSX.Element => (
    <div
      role="gridcell"
      aria-label={name}
      aria-selected={selected}
      tabIndex={selected ? 0 : -1}
      style={{ gridColumn: String(spot[1]) }}
      // While a drag draws, it also stands for the pointer's clicks.
      onClick={({ detail }) => (reach && detail > 0) || send({ Press: spot })}
    />
  );
  return (
    <div class={zoom ? "frame enlarged" : "frame"}>
      <div class="board" style={{ "--side": String(rows.length - 1), "--times": String(magnification) }}>
        <Picture svg={screen.svg} />
        <div
          role="grid"
          aria-label="Sudoku board"
          ref={grid}
          class={reach ? "draws" : undefined}
          // Even where nothing scrolls, Chromium takes a quick drag for a fling, and the next tap for its end.
          onTouchMove={(move) => reach && move.preventDefault()}
          onPointerDown={(down) => reach && followDrag(down, rows.length - 1, reach, send)}
          style={{ inset: screen.inset.map((side) => `${side}%`).join(" ") }}
        >
          {rows.map((row) => (
            <div role="row">{row.map(cell)}</div>
          ))}
        </div>
      </div>
    </div>
  );
}
