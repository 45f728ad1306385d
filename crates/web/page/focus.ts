// The board is the focus's home: only the keyboard takes it elsewhere.

export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=gridcell][tabindex='0']")?.focus({ preventScroll: true });
}

/** After a click the arrows still move the cursor, and a space is still a blank. */
export function keepFocusFromPointer(): void {
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  // Text can be selected, so a press on it goes ahead, and focuses what scrolls it.
  addEventListener("mouseup", () => {
    if (document.activeElement?.matches(".scrolls") && String(getSelection()) === "") focusBoard();
  });
}
