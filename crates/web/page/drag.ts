// Dragging over the cells, while that draws.

import type { Action, Spot } from "./model";

/** Follows the pointer that has gone down on the grid until it is lifted. See `View::drag_reach`. */
export function followDrag(
  down: PointerEvent,
  side: number,
  reach: number,
  send: (it: Action) => void,
): void {
  const grid = down.currentTarget as HTMLElement;
  const cellAt = ({ clientX, clientY }: PointerEvent, reach: number): Spot | null => {
    const { left, top, width } = grid.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * side, ((clientY - top) / width) * side];
    const [row, column] = [Math.ceil(y), Math.ceil(x)];
    const isOnBoard = Math.min(row, column) > 0 && Math.max(row, column) <= side;
    return isOnBoard && Math.hypot(column - 0.5 - x, row - 0.5 - y) < reach ? [row, column] : null;
  };
  const first = cellAt(down, 1);
  if (!first || !down.isPrimary || down.button !== 0) return;
  let last = first;
  grid.setPointerCapture(down.pointerId);
  grid.onpointermove = (move) => {
    const cell = move.isPrimary ? cellAt(move, reach) : null;
    if (!cell || String(cell) === String(last)) return;
    if (last === first) send({ Edit: { Grab: first } });
    send({ Edit: { Drag: cell } });
    last = cell;
  };
  // A browser makes no click of a tap that has slid a little.
  grid.onpointerup = (up) => up.isPrimary && last === first && send({ Press: first });
  grid.onlostpointercapture = ({ target }) => {
    if (target !== grid) return;
    grid.onpointermove = null;
    grid.onpointerup = null;
  };
}
