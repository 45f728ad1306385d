// Has pictures read, one at a time, and keeps their flattened grids.

import { PHOTO_SCRIPT } from "./kept";
import { loadPhotos } from "./load";
import type { Answer, Question } from "./photo-worker";

/** The state knows each by its place. */
export const flats: ImageData[] = [];

/** A browser knows this from the header, before it decodes. It is 0 by 0 if the file is no picture to it. */
function sizeOf(file: Blob): Promise<[number, number]> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = image.onerror = (): void => {
      URL.revokeObjectURL(image.src);
      resolve([image.naturalWidth, image.naturalHeight]);
    };
    image.src = URL.createObjectURL(file);
  });
}

export class PhotoReader {
  private job: number | undefined;
  private worker: Worker | undefined;

  constructor(
    private onReport: (report: string) => void,
    private onFailure: (id: number) => void,
  ) {}

  async start(job: number, file: Blob, name: string | null): Promise<void> {
    this.job = job;
    const [module, size] = await Promise.all([loadPhotos(), sizeOf(file)]);
    if (this.job !== job) return;
    if (!module) return this.onFailure(job);
    this.worker = new Worker(PHOTO_SCRIPT, { type: "module" });
    this.worker.onerror = (): void => this.onFailure(job);
    this.worker.onmessage = ({ data }: MessageEvent<Answer>): void => {
      if (this.job !== job) return;
      this.stop(job);
      flats.push(...data.flats);
      data.reports.forEach(this.onReport);
    };
    this.worker.postMessage({ module, job, file, name, size, first: flats.length } satisfies Question);
  }

  /** Ending the worker also gives back its memory. */
  stop(job: number): void {
    if (this.job !== job) return;
    this.worker?.terminate();
    this.job = undefined;
  }
}
