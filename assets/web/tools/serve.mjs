// @ts-check
// Usage: node serve.mjs FOLDER [PORT]
// Serves the web build on loopback, for trying it and for the browser tests.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Answers with one of the folder's own files, by the last part of the path, so the game can sit under any prefix.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export const staticFiles = (folder) => (request, response) => {
  const name = (request.url ?? '').split('?')[0].split('/').pop() || 'index.html';
  if (!existsSync(folder) || !readdirSync(folder).includes(name)) return void response.writeHead(404).end('Not found');
  const packed = /\bbr\b/.test(String(request.headers['accept-encoding'])) && existsSync(join(folder, `${name}.br`));
  response.writeHead(200, {
    'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
    'cache-control': name.startsWith('game-') ? 'max-age=31536000, immutable' : 'no-cache',
    ...(packed && { 'content-encoding': 'br', vary: 'accept-encoding' }),
  });
  response.end(readFileSync(join(folder, packed ? `${name}.br` : name)));
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port = '8080'] = process.argv.slice(2);
  createServer(staticFiles(folder))
    .on('error', (error) => {
      console.error(`Cannot serve on port ${port} (${error.message}). Choose another with PORT=8081 ./dev web`);
      process.exit(1);
    })
    .listen(Number(port), '127.0.0.1', () => console.log(`Play at http://127.0.0.1:${port}/ (Ctrl+C stops the server)`));
}
