// @ts-check
// Usage: node pack.mjs BINDGEN_FOLDER OUT_FOLDER
// Makes the static site from wasm-bindgen's output and the shell, and checks what a player must download.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

const MOST_BYTES = 2_500_000;
const [bindgen, out] = process.argv.slice(2);

const source = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url));
/** @param {Buffer[]} parts */
const hash = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest('hex').slice(0, 12);
/** @param {string} path @param {object} build */
const filled = (path, build) => source(path).toString().replace('{/* build */}', JSON.stringify(build));

const script = readFileSync(join(bindgen, 'ashen-delve.js'));
const wasm = readFileSync(join(bindgen, 'ashen-delve_bg.wasm'));
const build = { script: `game-${hash(script, wasm)}.js`, wasm: `game-${hash(script, wasm)}.wasm`, wasmBytes: wasm.length };
const page = source('index.html').toString().replace('/* shell.js */', () => filled('shell.js', build));

/** @type {Record<string, Buffer>} */
const needed = { [build.script]: script, [build.wasm]: wasm, 'Cinzel-Bold.ttf': source('../fonts/Cinzel-Bold.ttf') };
for (const name of ['icon.svg', 'icon-192.png', 'icon-512.png', 'manifest.webmanifest']) needed[name] = source(name);
const version = hash(Buffer.from(page), ...Object.values(needed));
const worker = filled('service-worker.js', { version, files: Object.keys(needed) });
const files = { ...needed, 'index.html': Buffer.from(page), 'service-worker.js': Buffer.from(worker) };

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
let total = 0;
for (const [name, bytes] of Object.entries(files)) {
  const packed = brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
  writeFileSync(join(out, name), bytes);
  // For hosts that serve precompressed files. Only the two large ones, whose names change with their contents.
  if (name.startsWith('game-')) writeFileSync(join(out, `${name}.br`), packed);
  total += packed.length;
}
for (const name of ['Alegreya-OFL.txt', 'Cinzel-OFL.txt']) writeFileSync(join(out, name), source(`../fonts/${name}`));

console.log(`The whole game is ${(total / 1e6).toFixed(2)} MB under brotli (${total} bytes; the limit is ${MOST_BYTES}).`);
if (total > MOST_BYTES) process.exit(1);
