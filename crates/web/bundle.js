// Writes the page to dist/web, and fails if its first load or the part for photos is too large.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const LIMITS = { first: 500_000, photos: 200_000 };
const outdir = "../../dist/web";
const options = { outdir, entryNames: "[name]", bundle: true, minify: true, format: "esm", target: "es2022" };
const contents = () => readdirSync(outdir).map((name) => readFileSync(`${outdir}/${name}`));
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);
const kB = (size) => `${Math.round(size / 1000)} kB`;

// This is a quarter smaller than what gzip gives, and needs nothing of the server.
const xz = ["--stdout", "--check=crc32", "--lzma2=preset=9e,dict=4MiB,lc=4,pb=0"];
const packed = (build) => execFileSync("xz", [...xz, `wasm/${build}/ninefold_bg.wasm`]);
const weight = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

// What is fetched on first use, with a hash of its content in its name.
const later = new Map();
function name(stem, ending, bytes) {
  const file = `${stem}-${hash(bytes)}.${ending}`;
  later.set(file, bytes);
  return file;
}
const [script] = buildSync({ ...options, entryPoints: ["page/photo-worker.ts"], write: false }).outputFiles;
const parts = {
  variants: [name("variants", "wasm.xz", packed("variants"))],
  photos: [name("photos", "wasm.xz", packed("photos")), name("photos", "js", script.contents)],
};
const PARTS = JSON.stringify(parts);

rmSync(outdir, { recursive: true, force: true });
cpSync("static", outdir, { recursive: true });
writeFileSync(`${outdir}/ninefold.wasm.xz`, packed("classic"));
const entryPoints = ["page/main.tsx", "page/worker.ts", "page/style/style.css"];
buildSync({ ...options, entryPoints, define: { PARTS } });

const VERSION = JSON.stringify(hash(Buffer.concat(contents())));
const define = { PARTS, VERSION, FILES: JSON.stringify(["./", ...readdirSync(outdir)]) };
buildSync({ ...options, entryPoints: ["page/offline.ts"], format: "iife", define });

const first = weight(contents());
for (const [file, bytes] of later) writeFileSync(`${outdir}/${file}`, bytes);
const [variants, photos] = Object.values(parts).map((files) => weight(files.map((file) => later.get(file))));
console.log(
  `dist/web: ${kB(first)} compressed at first, ${kB(variants)} for variants, ${kB(photos)} for photos`,
);
if (first >= LIMITS.first) throw new Error(`the first load must stay under ${kB(LIMITS.first)}`);
if (photos >= LIMITS.photos) throw new Error(`the part for photos must stay under ${kB(LIMITS.photos)}`);
