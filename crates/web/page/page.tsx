// Where everything goes. The style sheet rearranges it for phones.

import type { JSX } from "preact";
import { Board } from "./board";
import { Buttons, Controls, Line, Press } from "./controls";
import type { Screen } from "./model";
import { CardPanel, ListPanel, SheetPanel } from "./panels";

export function Page({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  return (
    <>
      <header>
        <h1>Ninefold</h1>
        <Controls controls={view.files} kind="files" />
        <Buttons buttons={view.modes} kind="modes" />
        <Controls controls={view.extras} kind="extras" />
      </header>
      <main>
        <div class="stage">
          <Board screen={screen} />
          <p class="verdict" role="status">
            <Line message={view.verdict} />
          </p>
        </div>
        <div class="side">
          {!view.sheet && (
            <div class="keys">
              <Buttons buttons={view.main} kind="main" />
              <Buttons buttons={view.pad} kind="pad" />
              <Buttons buttons={view.tools} kind="tools" />
            </div>
          )}
          <div class="news scrolls" tabIndex={0}>
            <div role="alert">
              {view.notice && (
                <div class="banner">
                  <Line message={view.notice.message} />
                  <Press button={view.notice.dismiss} />
                </div>
              )}
            </div>
            {view.sheet ? <SheetPanel sheet={view.sheet} /> : <CardPanel card={view.card} />}
            {!view.sheet && view.steps && <ListPanel list={view.steps} />}
            {!view.sheet && view.puzzles && <ListPanel list={view.puzzles} isLong />}
            {view.busy && (
              <div class="banner busy">
                <label>
                  {view.busy.text}
                  <progress value={view.busy.fraction ?? undefined} />
                </label>
                <Press button={view.busy.cancel} />
              </div>
            )}
          </div>
        </div>
      </main>
    </>
  );
}
