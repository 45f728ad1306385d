// Fetching and starting the modules.

import { XzReadableStream } from "xz-decompress";
import { BINDINGS, type Build } from "./build";
import { type Part, withModule } from "./kept";

async function compile(file: Response): Promise<WebAssembly.Module> {
  if (!file.ok) throw new Error(`${file.url}: ${file.status}`);
  const unpacked = new Response(new XzReadableStream((await file.blob()).stream()));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

async function start(name: Build["name"], file: Response): Promise<Build> {
  const module = await compile(file);
  await BINDINGS[name].default({ module_or_path: module });
  return { name, module };
}

export async function loadClassic(): Promise<Build> {
  return start("classic", await fetch("ninefold.wasm.xz"));
}

/** A function that loads the part once. It gives `null` if that cannot be had, and the next call tries again. */
function loader<T>(part: Part, use: (file: Response) => Promise<T>): () => Promise<T | null> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= withModule(part, use);
    return loaded.catch(() => {
      loaded = undefined;
      return null;
    });
  };
}

export const loadVariants = loader("variants", (file) => start("variants", file));
export const loadPhotos = loader("photos", compile);
