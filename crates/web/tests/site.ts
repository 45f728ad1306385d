// A host for the built page. Each test has its own, and so its own storage.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base } from "@playwright/test";
import sirv from "sirv";

export type Site = {
  url: string;
  /** Files that the host does not have, for now. */
  missing: Set<string>;
  /** Takes the host off the network. */
  close(): void;
};

/** Like many hosts, it has the page under a sub-path and redirects `index.html`. Nothing may be cached. */
async function serve(): Promise<Site> {
  const [files, missing] = [sirv("../../dist", { dev: true }), new Set<string>()];
  const server = createServer((request, response) => {
    const name = request.url?.split("/").at(-1) ?? "";
    if (name === "index.html") response.writeHead(308, { location: "./", "cache-control": "no-store" }).end();
    else if (missing.has(name)) response.writeHead(404).end();
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/web/`;
  return { url, missing, close: () => server.close().closeAllConnections() };
}

export const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
});
