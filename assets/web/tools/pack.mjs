// @ts-check
// Usage: node pack.mjs BINDGEN_FOLDER OUT_FOLDER
// Makes the static site from wasm-bindgen's output and the shell, and checks what a player must download.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

const MAX_BYTES = 2_500_000;
const [bindgen, out] = process.argv.slice(2);

const source = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url));
/** @param {Buffer[]} parts */
const hash = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest('hex').slice(0, 12);
/** @param {string} path @param {object} build */
const filled = (path, build) => source(path).toString().replace('{/* build */}', JSON.stringify(build));

const script = readFileSync(join(bindgen, 'ashen-delve.js'));
const [wasm, later] = ['first.wasm', 'later.wasm'].map((name) => readFileSync(join(bindgen, name)));
const decoders = ['decoders.js', 'decoders_bg.wasm'].map((name) => readFileSync(join(bindgen, name)));
const decodersName = `game-decoders-${hash(...decoders)}`;
/** Downloaded only for a player's model that is compressed. @type {Record<string, Buffer>} */
const onDemand = { [`${decodersName}.js`]: decoders[0], [`${decodersName}.wasm`]: decoders[1] };

/** Each folder in `assets/models` or `assets/fonts` becomes one file, which the page downloads when it is wanted. */
const foldersIn = (/** @type {string} */ parent) =>
  readdirSync(new URL(`../../${parent}`, import.meta.url)).filter((name) => !name.includes('.')).map((name) => ({ parent, name }));
const packs = ['models', 'fonts'].flatMap(foldersIn).map(({ parent, name }) => {
  const members = readdirSync(new URL(`../../${parent}/${name}`, import.meta.url)).sort();
  const contents = members.map((member) => source(`../${parent}/${name}/${member}`));
  let end = 0;
  const places = Object.fromEntries(members.map((member, index) => [member, [end, (end += contents[index].length)]]));
  return { name, contents: Buffer.concat(contents), entry: { file: `game-${name}-${hash(...contents)}.pack`, bytes: end, places } };
});
const build = {
  script: `game-${hash(script, wasm)}.js`,
  wasm: { file: `game-${hash(script, wasm)}.wasm`, bytes: wasm.length },
  later: { file: `game-later-${hash(wasm, later)}.wasm`, bytes: later.length },
  decoders: { script: `${decodersName}.js`, file: `${decodersName}.wasm`, bytes: decoders[1].length },
  packs: Object.fromEntries(packs.map((pack) => [pack.name, pack.entry])),
};
const page = source('index.html').toString().replace('/* shell.js */', () => filled('shell.js', build));

/** @type {Record<string, Buffer>} */
const needed = { [build.script]: script, [build.wasm.file]: wasm, 'Cinzel-Bold.ttf': source('../fonts/Cinzel-Bold.ttf') };
for (const name of ['icon.svg', 'icon-192.png', 'icon-512.png', 'manifest.webmanifest']) needed[name] = source(name);
needed[build.later.file] = later;
for (const pack of packs) needed[pack.entry.file] = pack.contents;
const version = hash(Buffer.from(page), ...Object.values(needed));
const worker = filled('service-worker.js', { version, files: Object.keys(needed), onDemand: Object.keys(onDemand) });
const files = { ...needed, ...onDemand, 'index.html': Buffer.from(page), 'service-worker.js': Buffer.from(worker) };

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
let total = 0;
for (const [name, bytes] of Object.entries(files)) {
  const comesLater = name.endsWith('.pack') || name === build.later.file || name in onDemand;
  // Those are large and nobody waits on them first, so they are not worth brotli's slowest setting.
  const quality = comesLater ? 9 : 11;
  const packed = brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: quality } });
  writeFileSync(join(out, name), bytes);
  // For hosts that serve precompressed files. Only the large ones, whose names change with their contents.
  if (name.startsWith('game-')) writeFileSync(join(out, `${name}.br`), packed);
  if (comesLater) console.log(`${name} is ${(packed.length / 1e6).toFixed(2)} MB under brotli, and comes later.`);
  else total += packed.length;
}
const licences = ['Alegreya-OFL.txt', 'AtkinsonHyperlegibleNext-OFL.txt', 'Cinzel-OFL.txt', 'JetBrainsMono-OFL.txt'];
for (const name of licences) writeFileSync(join(out, name), source(`../fonts/${name}`));
// `ashen-delve serve` serves these, and nothing else that the folder comes to hold.
writeFileSync(join(out, 'files.json'), JSON.stringify([...Object.keys(files), ...licences]));

console.log(`The download before the Chamber plays is ${(total / 1e6).toFixed(2)} MB under brotli (${total} bytes; the limit is ${MAX_BYTES}).`);
if (total > MAX_BYTES) process.exit(1);
