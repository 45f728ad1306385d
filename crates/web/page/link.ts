// The page's own links, which carry a puzzle's text in their fragment.

export function linkTo(puzzle: string): string {
  const link = new URL(location.href);
  // Messengers take a last dot for the end of a sentence.
  link.hash = `p=${encodeURIComponent(puzzle).replace(/\.$/, "%2E")}`;
  return link.href;
}

/** Left in place, the link would replace the person's work at the next reload. */
export function takeLinked(): string | null {
  const puzzle = new URLSearchParams(location.hash.slice(1)).get("p");
  if (puzzle !== null) history.replaceState(null, "", location.pathname + location.search);
  return puzzle;
}
