import type { JSX } from "preact";

const PATHS: Record<string, string> = {
  Undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  Redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  First: "M6 6v12M17 6l-6 6 6 6",
  Previous: "m15 6-6 6 6 6",
  Next: "m9 6 6 6-6 6",
  Last: "M18 6v12M7 6l6 6-6 6",
  Erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  Close: "M6 6l12 12M18 6 6 18",
  Menu: "M4 7h16M4 12h16M4 17h16",
  List: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  Fold: "m6 9 6 6 6-6",
  Enlarge: "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6",
  Shrink: "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6",
  Camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9a4 4 0 1 0 .01 0",
  Good: "m4 13 5 5L20 7",
  Warning: "M12 3 2 21h20zM12 10v5M12 18v.1",
  Bad: "M12 2a10 10 0 1 0 .01 0M8 8l8 8M16 8l-8 8",
};

/** The picture for one of the state's icons or tones, if it has one. */
export function Icon({ name }: { name: string }): JSX.Element | null {
  const path = PATHS[name];
  if (!path) return null;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
