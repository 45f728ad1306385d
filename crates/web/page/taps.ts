// The second half of a double tap must not press what the first half brought under the finger.

export const DOUBLE_TAP_MS = 400;

type Tap = { time: number; control: Element; text: string | null; area: DOMRect };

function isWithin({ left, top, right, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  // The outermost pixel is shared with the neighbour.
  return left + 1 < x && x < right - 1 && top + 1 < y && y < bottom - 1;
}

export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest("button, [role=gridcell]");
    const isByKeyboard = event.detail === 0;
    if (!control || isByKeyboard) return;
    const [time, text] = [Date.now(), control.textContent];
    const isNew = control !== last?.control || text !== last.text;
    if (last && isNew && Math.abs(time - last.time) < DOUBLE_TAP_MS && isWithin(last.area, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { time, control, text, area: control.getBoundingClientRect() };
    }
  };
  addEventListener("click", onClick, { capture: true });
}
