// What goes under the board: the verdict, work under way, and notices.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Line, Press } from "./controls";
import type { Notice, View } from "./model";

/** Most work is over by then, and must not make the page flicker. */
const PATIENCE_MS = 250;

function useHasLasted(isSo: boolean): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    setHasLasted(false);
    const timeout = isSo ? setTimeout(() => setHasLasted(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timeout);
  }, [isSo]);
  return hasLasted;
}

export function Status({ view, children }: { view: View; children?: ComponentChildren }): JSX.Element {
  const busy = useHasLasted(view.busy !== null) && view.busy;
  return (
    <div class={busy ? "status busy" : "status"}>
      <div class="words">
        <p role="status">
          <Line message={view.verdict} />
        </p>
        {busy && (
          <label>
            <span class="caption">{busy.text}</span>
            <progress value={busy.fraction ?? undefined} />
          </label>
        )}
      </div>
      <div class="buttons">
        {busy && <Press button={busy.cancel} />}
        {view.timer && <span role="timer">{view.timer}</span>}
        {children}
        <Press button={view.enlarge} />
      </div>
    </div>
  );
}

export function Alert({ notice }: { notice: Notice | null }): JSX.Element {
  return (
    <div role="alert">
      {notice && (
        <div class="notice">
          <p class="scrolls" tabIndex={0} key={notice.id}>
            <Line message={notice.message} />
          </p>
          {notice.offer && <Press button={notice.offer} />}
          <Press button={notice.dismiss} />
        </div>
      )}
    </div>
  );
}
