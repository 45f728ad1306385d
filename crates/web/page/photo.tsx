// The photo that the board is compared with. The board itself is what keys and screen readers work.

import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Picture, Send } from "./controls";
import type { Screen } from "./model";
import { flats } from "./photos";

const SIDE = 9;

export function Photo({ screen }: { screen: Screen }): JSX.Element | null {
  const [send, canvas] = [useContext(Send), useRef<HTMLCanvasElement>(null)];
  const { photo } = screen.view;
  const flat = photo ? flats[photo.flat] : undefined;
  useLayoutEffect(() => flat && canvas.current?.getContext("2d")?.putImageData(flat, 0, 0), [flat]);
  if (!photo || !flat) return null;

  const press = ({ offsetX, offsetY }: MouseEvent): void => {
    const place = (offset: number): number => Math.ceil((SIDE * offset) / (canvas.current?.clientWidth ?? 1));
    const [row = 1, column = 1] = [offsetY, offsetX].map((at) => Math.min(Math.max(place(at), 1), SIDE));
    send({ Press: [row, column] });
  };
  const [row, column] = photo.focus ?? [];
  return (
    <div class="photo" role="img" aria-label={photo.name}>
      <div class={row ? "focused" : undefined} style={{ "--row": `${row}`, "--column": `${column}` }}>
        <canvas ref={canvas} width={flat.width} height={flat.height} onClick={press} />
        <Picture svg={screen.photo_svg ?? ""} />
      </div>
    </div>
  );
}
