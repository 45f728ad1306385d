// The picture, and over it the cells that are clicked and read out.

import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Send } from "./controls";
import type { Screen, Square } from "./model";

export function Board({ screen }: { screen: Screen }): JSX.Element {
  const [send, grid] = [useContext(Send), useRef<HTMLDivElement>(null)];
  const rows: Square[][] = [];
  for (const square of screen.view.cells) rows[square.spot[0]] = [...(rows[square.spot[0]] ?? []), square];

  // The focus follows the cursor, and comes home when the control that had it goes.
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement) || document.activeElement === document.body) {
      grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    }
  });

  const cell = ({ spot, name, selected }: Square): JSX.Element => (
    <div
      role="gridcell"
      aria-label={name}
      aria-selected={selected}
      tabIndex={selected ? 0 : -1}
      onClick={() => send({ Press: spot })}
    />
  );
  return (
    <div class="board">
      {/* The library writes this SVG, with nothing but digits for text. */}
      <div class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: screen.svg }} />
      <div
        role="grid"
        aria-label="Sudoku board"
        ref={grid}
        style={{ inset: screen.inset.map((side) => `${side}%`).join(" ") }}
      >
        {rows.map((row) => (
          <div role="row">{row.map(cell)}</div>
        ))}
      </div>
    </div>
  );
}
