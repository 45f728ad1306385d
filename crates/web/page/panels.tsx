// The card, the lists and the sheet.

import type { JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Buttons, Groups, Line, Press, Send } from "./controls";
import type { Card, List, Paragraph, Sheet } from "./model";

const ROW_HEIGHT = 44;

function Words({ text }: { text: Paragraph }): (JSX.Element | string)[] {
  const send = useContext(Send);
  return text.map(({ text, spot }) =>
    spot ? (
      <span
        class="cell-name"
        onPointerEnter={() => send({ Point: spot })}
        onPointerLeave={() => send({ Point: null })}
      >
        {text}
      </span>
    ) : (
      text
    ),
  );
}

export function CardPanel({ card }: { card: Card }): JSX.Element {
  return (
    <section class={`card ${card.tone}`} aria-label="Advice">
      <div aria-live="polite">
        <div class="heading">
          <h2>
            <Line message={{ tone: card.tone, text: card.title }} />
          </h2>
          <span class="caption">{card.caption}</span>
        </div>
        {card.body.map((text) => (
          <p>
            <Words text={text} />
          </p>
        ))}
      </div>
      {card.pager && (
        <div class="pager">
          <Buttons buttons={card.pager.back} kind="back" />
          <span aria-live="polite">{card.pager.text}</span>
          <Buttons buttons={card.pager.on} kind="on" />
        </div>
      )}
      {card.links.length > 0 && (
        <ol aria-live="polite">
          {card.links.map((link) => (
            <li key={link.number} value={link.number} aria-current={link.current}>
              <Words text={link.text} />
            </li>
          ))}
        </ol>
      )}
      <Buttons buttons={card.repairs} kind="repairs" />
      <Buttons buttons={card.buttons} kind="offers" />
    </section>
  );
}

/** With `isLong` only the rows in sight exist, and the state is told which those are. */
export function ListPanel({ list, isLong }: { list: List; isLong?: boolean }): JSX.Element {
  const [send, box] = [useContext(Send), useRef<HTMLDivElement>(null)];
  const reported = useRef(0);
  const report = (): void => {
    if (!isLong || !box.current) return;
    const start = Math.max(0, Math.floor(box.current.scrollTop / ROW_HEIGHT) - 2);
    reported.current = start;
    send({ ShowRows: { start, end: start + Math.ceil(box.current.clientHeight / ROW_HEIGHT) + 5 } });
  };
  // The state moves the rows by itself only for a new file.
  useLayoutEffect(() => {
    if (box.current && list.start !== reported.current) box.current.scrollTop = list.start * ROW_HEIGHT;
  }, [list.start]);
  useLayoutEffect(() => {
    if (!box.current || list.current === null) return;
    const top = list.current * ROW_HEIGHT;
    const least = top + ROW_HEIGHT - box.current.clientHeight;
    box.current.scrollTop = Math.min(top, Math.max(least, box.current.scrollTop));
  }, [list.current]);
  return (
    <section class="list" aria-label={list.title}>
      <div class="heading">
        <h2>{list.title}</h2>
        <span class="caption">{list.caption}</span>
        {list.button && <Press button={list.button} />}
      </div>
      <div class="rows scrolls" ref={box} onScroll={report}>
        <div style={{ height: `${list.len * ROW_HEIGHT}px` }}>
          {list.rows.map((row, index) => (
            <button
              type="button"
              key={list.start + index}
              style={{ top: `${(list.start + index) * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
              aria-current={list.start + index === list.current}
              onClick={() => send(row.action)}
            >
              <span class="caption">{row.number}</span> <span class="text">{row.text}</span>{" "}
              <Line message={{ tone: row.tone, text: row.detail }} />
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

export function SheetPanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const send = useContext(Send);
  // An entry in the history lets a phone's Back button close the sheet.
  useEffect(() => {
    const close = (): void => send("Dismiss");
    history.pushState("sheet", "");
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      if (history.state === "sheet") history.back();
    };
  }, []);
  return (
    <section class="sheet" aria-label={sheet.title}>
      <div class="heading">
        <h2>{sheet.title}</h2>
        <Press button={sheet.close} />
      </div>
      <Groups groups={sheet.groups} />
    </section>
  );
}
