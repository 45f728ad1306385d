// Runs one job at a time, away from the page.

import { initSync, run } from "../wasm/ninefold.js";

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; job: string }>): void => {
  initSync({ module: data.module });
  run(data.job);
  postMessage(null);
};
