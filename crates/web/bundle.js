// Writes the page to dist/web, and fails if it is too large.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LIMIT = 500_000;
const outdir = "../../dist/web";
const options = { outdir, entryNames: "[name]", bundle: true, minify: true, format: "esm", target: "es2022" };
const contents = () => readdirSync(outdir).map((name) => readFileSync(`${outdir}/${name}`));

rmSync(outdir, { recursive: true, force: true });
cpSync("static", outdir, { recursive: true });
// This is a quarter smaller than what gzip gives, and needs nothing of the server.
const packed = execFileSync("xz", ["--stdout", "--check=crc32", "wasm/ninefold_bg.wasm"]);
writeFileSync(`${outdir}/ninefold.wasm.xz`, packed);
buildSync({ ...options, entryPoints: ["page/main.tsx", "page/worker.ts", "page/style/style.css"] });

const version = createHash("sha256").update(Buffer.concat(contents())).digest("hex").slice(0, 16);
const define = { VERSION: JSON.stringify(version), FILES: JSON.stringify(["./", ...readdirSync(outdir)]) };
buildSync({ ...options, entryPoints: ["page/offline.ts"], format: "iife", define });

const size = contents().reduce((sum, file) => sum + gzipSync(file).length, 0);
console.log(`dist/web: ${Math.round(size / 1000)} kB compressed`);
if (size >= LIMIT) throw new Error(`the page must stay under ${LIMIT / 1000} kB`);
