// The service worker: keeps one whole version of the page. A new one takes over once the old one's tabs close.

import { cacheOf, dropOldParts, renewParts } from "./kept";

declare const VERSION: string;
declare const FILES: string[];

type WorkerEvent = Event & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

// Copies of the page under other paths share the site's caches.
const prefix = `ninefold ${location.pathname} `;
const current = prefix + VERSION;

async function store(): Promise<void> {
  await (await caches.open(current)).addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await renewParts();
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(others.map((name) => caches.delete(name)));
  await dropOldParts();
}

async function answer(request: Request): Promise<Response> {
  const kept =
    (await caches.match(request, { cacheName: current, ignoreSearch: true })) ??
    // The page takes a module from its cache by itself, but cannot do so with a worker's script.
    (await caches.match(request, { cacheName: cacheOf("photos") }));
  if (!kept) return fetch(request);
  // Many hosts redirect `index.html`, and a browser refuses to show a page that is marked as redirected.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

function on(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

on("install", (event) => event.waitUntil(store()));
on("activate", (event) => event.waitUntil(dropOthers()));
on("fetch", (event) => event.respondWith(answer(event.request)));
