// Decodes one picture and reads it, away from the page.

import { initSync, Sight } from "../wasm/photos/ninefold.js";

export type Question = {
  module: WebAssembly.Module;
  job: number;
  file: Blob;
  name: string | null;
  size: [width: number, height: number];
  /** The number that the first flattened grid gets. */
  first: number;
};
export type Answer = { reports: string[]; flats: ImageData[] };

/** The reader works with no more, and a phone's canvas cannot be much larger. */
const WORKING_PIXELS = 4 << 20;
/** Enough of a file to tell its kind. */
const HEADER_BYTES = 16;

/** The browser turns it as its EXIF says. A whole factor keeps thin lines even. */
async function decode(file: Blob): Promise<ImageData | undefined> {
  const bitmap = await createImageBitmap(file);
  const factor = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / WORKING_PIXELS));
  const [width, height] = [Math.ceil(bitmap.width / factor), Math.ceil(bitmap.height / factor)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  // The quickest way blends two pixels by two, and skips any others.
  if (canvas && factor > 2) canvas.imageSmoothingQuality = "medium";
  canvas?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas?.getImageData(0, 0, width, height);
}

async function look({ file, size, first }: Question): Promise<Sight> {
  const refusal = Sight.of_size(...size);
  if (refusal) return refusal;
  const image = size[0] > 0 ? await decode(file).catch(console.warn) : undefined;
  if (image) return Sight.of(new Uint8Array(image.data.buffer), image.width, image.height, first);
  return Sight.of_undecodable(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
}

async function answer(question: Question): Promise<Answer> {
  initSync({ module: question.module });
  const [sight, flats] = [await look(question), [] as ImageData[]];
  for (let rgba = sight.flat(0); rgba; rgba = sight.flat(flats.length)) {
    flats.push(new ImageData(new Uint8ClampedArray(rgba), Math.sqrt(rgba.length / 4)));
  }
  return { reports: sight.reports(question.job, question.name), flats };
}

// The page hears of an error, but not of a broken promise.
self.onmessage = ({ data }: MessageEvent<Question>): void => {
  answer(data).then((answer) => postMessage(answer), reportError);
};
