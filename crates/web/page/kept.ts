// The parts for variants and for photos are kept for offline use only once they have been needed.

/** Each part's files, its module first. A name has a hash of the content, so no page gets one made for another. */
declare const PARTS: { variants: [string]; photos: [module: string, script: string] };

export type Part = keyof typeof PARTS;

const parts = PARTS;
const names = Object.keys(parts) as Part[];

export const PHOTO_SCRIPT = parts.photos[1];

/** Copies of the page under other paths share the site's caches. */
export const cacheOf = (part: Part): string => `ninefold-${part} ${new URL(".", location.href).pathname}`;

async function complete(cache: Cache, part: Part): Promise<void> {
  for (const file of parts[part]) if (!(await cache.match(file))) await cache.add(file);
}

/** Hands the part's module to `use`, and keeps the part if that goes well. Caches need HTTPS, and room. */
export async function withModule<T>(part: Part, use: (file: Response) => Promise<T>): Promise<T> {
  const cache = "caches" in globalThis ? await caches.open(cacheOf(part)).catch(() => undefined) : undefined;
  const [name] = parts[part];
  const kept = await cache?.match(name);
  const file = kept ?? (await fetch(name));
  const result = await use(file.clone());
  if (!kept) await cache?.put(name, file).catch(console.warn);
  if (cache) await complete(cache, part).catch(console.warn);
  return result;
}

/** A new version of the page keeps its own files of each part that an older one kept. */
export async function renewParts(): Promise<void> {
  for (const part of names) {
    const cache = await caches.open(cacheOf(part));
    if ((await cache.keys()).length > 0) await complete(cache, part);
  }
}

export async function dropOldParts(): Promise<void> {
  for (const part of names) {
    const cache = await caches.open(cacheOf(part));
    const old = (await cache.keys()).filter(({ url }) => !parts[part].some((file) => url.endsWith(file)));
    await Promise.all(old.map((request) => cache.delete(request)));
  }
}
