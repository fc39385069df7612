// @ts-check
// Usage: node pack.mjs BINDGEN_FOLDER OUT_FOLDER
// Makes the static site from wasm-bindgen's output and the shell, and checks what a player must download.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import { splitStreams } from '../streams.mjs';

const MAX_FIRST_BYTES = 2_000_000;
/** For a mode's code and the models of its first place. */
const MAX_MODE_BYTES = 1_500_000;
/** Each folder within these folders of `assets` is a pack. */
const PACKED_FOLDERS = ['models', 'fonts', 'pictures'];
const [bindgen, out] = process.argv.slice(2);

const source = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url));
/** @param {Buffer[]} parts */
const hash = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest('hex').slice(0, 12);
/** @param {string} path @param {object} build */
const filled = (path, build) => source(path).toString().replace('{/* build */}', JSON.stringify(build));

const script = readFileSync(join(bindgen, 'ashen-delve.js'));
// The file keeps its ending, by which hosts know to compress it.
const { sorted, starts } = splitStreams(readFileSync(join(bindgen, 'parts/first.wasm')));
const wasm = Buffer.from(sorted);
const decoders = ['decoders.js', 'decoders_bg.wasm'].map((name) => readFileSync(join(bindgen, name)));
const decodersName = `game-decoders-${hash(...decoders)}`;
/** Downloaded only for a player's model that is compressed. @type {Record<string, Buffer>} */
const onDemand = { [`${decodersName}.js`]: decoders[0], [`${decodersName}.wasm`]: decoders[1] };

/** The files of each pack, which the page downloads as one when it is wanted. @type {Record<string, Record<string, Buffer>>} */
const members = {};
/** @type {Record<string, string[]>} */
const lateModels = JSON.parse(source('late-models.json').toString());
const list = (/** @type {string} */ folder) => readdirSync(new URL(`../../${folder}`, import.meta.url)).sort();
const foldersIn = (/** @type {string} */ parent) => list(parent).filter((name) => !name.includes('.'));
for (const parent of PACKED_FOLDERS) {
  for (const name of foldersIn(parent)) {
    for (const member of list(`${parent}/${name}`)) {
      const isLate = lateModels[name]?.includes(basename(member, '.glb'));
      (members[isLate ? `${name}-rest` : name] ??= {})[member] = source(`../${parent}/${name}/${member}`);
    }
  }
}
for (const part of readdirSync(join(bindgen, 'parts')).sort().filter((part) => part !== 'first.wasm')) {
  (members[basename(part, '.wasm')] ??= {}).code = readFileSync(join(bindgen, 'parts', part));
}
const packs = Object.entries(members).map(([name, files]) => {
  const contents = Buffer.concat(Object.values(files));
  let end = 0;
  const places = Object.fromEntries(Object.entries(files).map(([member, bytes]) => [member, [end, (end += bytes.length)]]));
  return { name, contents, entry: { file: `game-${name}-${hash(contents)}.pack`, bytes: end, places } };
});
const build = {
  script: `game-${hash(script, wasm)}.js`,
  wasm: { file: `game-${hash(script, wasm)}.wasm`, bytes: wasm.length, starts },
  decoders: { script: `${decodersName}.js`, file: `${decodersName}.wasm`, bytes: decoders[1].length },
  packs: Object.fromEntries(packs.map((pack) => [pack.name, pack.entry])),
};
const shell = filled('shell.js', build).replace(/\/\* (\w+\.mjs) \*\//g, (_, file) => source(file).toString());
// Chat fetches a link's picture only by its whole address, which only the host knows.
const preview = process.env.WEB_ADDRESS ? new URL('preview.jpg', process.env.WEB_ADDRESS.replace(/\/?$/, '/')).href : 'preview.jpg';
const page = source('index.html').toString().replace('"preview.jpg"', () => `"${preview}"`).replace('/* shell.js */', () => shell);

/** @type {Record<string, Buffer>} */
const needed = { [build.script]: script, [build.wasm.file]: wasm, 'Cinzel-Bold.ttf': source('../fonts/Cinzel-Bold.ttf') };
for (const name of ['icon.svg', 'icon-192.png', 'icon-512.png', 'manifest.webmanifest']) needed[name] = source(name);
for (const pack of packs) needed[pack.entry.file] = pack.contents;
const version = hash(Buffer.from(page), ...Object.values(needed));
const worker = filled('service-worker.js', { version, files: Object.keys(needed), onDemand: Object.keys(onDemand) });
const files = { ...needed, ...onDemand, 'index.html': Buffer.from(page), 'service-worker.js': Buffer.from(worker) };

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
/** What a player waits for, and the most that it may be under brotli. */
const waits = [
  {
    what: 'The download before the Chamber plays',
    names: Object.keys(files).filter((name) => !name.endsWith('.pack') && !(name in onDemand)),
    most: MAX_FIRST_BYTES,
  },
  ...foldersIn('models').map((mode) => ({ what: `The first place of the ${mode}`, names: [build.packs[mode].file], most: MAX_MODE_BYTES })),
];
const isAwaited = (/** @type {string} */ name) => waits.some((wait) => wait.names.includes(name));
/** @type {Record<string, number>} */
const sizes = {};
await Promise.all(Object.entries(files).map(async ([name, bytes]) => {
  // Brotli's best setting takes ten times as long.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: isAwaited(name) ? 11 : 9 };
  const packed = await promisify(brotliCompress)(bytes, { params });
  sizes[name] = packed.length;
  writeFileSync(join(out, name), bytes);
  // For hosts that serve precompressed files. Only the large ones, whose names change with their contents.
  if (name.startsWith('game-')) writeFileSync(join(out, `${name}.br`), packed);
}));
const licences = ['Alegreya-OFL.txt', 'AtkinsonHyperlegibleNext-OFL.txt', 'Cinzel-OFL.txt', 'JetBrainsMono-OFL.txt'];
for (const name of licences) writeFileSync(join(out, name), source(`../fonts/${name}`));
writeFileSync(join(out, 'preview.jpg'), source('preview.jpg'));
// `ashen-delve serve` serves these, and nothing else that the folder comes to hold.
writeFileSync(join(out, 'files.json'), JSON.stringify([...Object.keys(files), ...licences, 'preview.jpg']));

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB under brotli`;
for (const name of Object.keys(files).filter((name) => !isAwaited(name))) console.log(`${name} is ${megabytes(sizes[name])}, and comes later.`);
for (const { what, names, most } of waits) {
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  console.log(`${what} is ${megabytes(total)} (${total} bytes, ${total > most ? 'OVER' : 'within'} the limit of ${most}).`);
  if (total > most) process.exitCode = 1;
}
