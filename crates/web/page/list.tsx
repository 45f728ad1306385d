// The steps of a solution, or the puzzles of a file.

import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Line, Press, Send } from "./controls";
import type { List } from "./model";

const ROW_HEIGHT = 44;

type Props = {
  list: List;
  /** Only the rows in sight exist, and the state is told which those are. */
  isLong: boolean;
  onChoose?: () => void;
};

export function ListPanel({ list, isLong, onChoose }: Props): JSX.Element {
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
  useLayoutEffect(() => {
    const observer = new ResizeObserver(report);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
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
              onClick={() => {
                onChoose?.();
                send(row.action);
              }}
            >
              <span class="caption">{row.number}</span> <span class="name">{row.text}</span>{" "}
              <Line message={{ tone: row.tone, text: row.detail }} />
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
