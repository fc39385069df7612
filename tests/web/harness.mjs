// Serves the web build under a sub-path on loopback, and opens it in Chromium with software WebGPU.

import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { staticFiles } from '../../assets/web/tools/serve.mjs';

const FLAGS = [
  '--enable-unsafe-webgpu', '--enable-features=Vulkan', '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader', '--use-angle=swiftshader',
];
// Only a bound on a hang: every wait is for something to happen.
export const PATIENCE_MS = 180_000;
// A processor draws these frames, so the world is drawn small.
export const QUICK = 'seed=1&quality=low&render-scale=0.25';
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BUILD = inProject('target/web');

export const launch = (args = FLAGS) =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim(), args });

const GAME = process.env.ASHEN_DELVE ?? inProject('target/debug/ashen-delve');

/** The native game's lines of JSON. */
export const native = (...words) =>
  execFileSync(GAME, words, { stdio: 'pipe' }).toString().trim().split('\n').map((line) => JSON.parse(line));

/** The game's own server, with a new database in a new `folder`. */
export async function serve(...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  const words = ['serve', '--listen', '127.0.0.1:0', '--db', join(folder, 'boards.db'), ...flags];
  const server = spawn(GAME, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert.ok(line, 'the server did not start; it needs --features server');
  async function close() {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
  return { url: JSON.parse(line).url, folder, close };
}

/** `site.answer` may be replaced to change what the host does. */
export async function host() {
  const site = { answer: staticFiles(BUILD) };
  const server = createServer((request, response) => {
    if (request.url.startsWith('/games/delve/')) return site.answer(request, response);
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (!request.url.startsWith('/portal')) return response.writeHead(404).end();
    const frame = `<iframe src="${site.url}?${QUICK}" width="480" height="340"></iframe>`;
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<body style="height: 3000px">${frame}`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/delve/`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** Gives a file's tests one browser, and returns how each opens a page of its own on a host of its own. */
export function usingChromium() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  return async function open(t, { query = QUICK, init, prepare, expected, playing = true, hosting = host, ...options } = {}) {
    const site = await hosting();
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    // Chromium reports GPU validation as warnings.
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
    t.after(async () => {
      await context.close();
      await site.close();
      assert.deepEqual(complaints.filter((text) => !expected?.test(text)), []);
    });
    await context.addInitScript(() => {
      globalThis.watchStatus = true;
      // Chromium promises to keep the storage only of a site that is often used.
      if (globalThis.StorageManager) StorageManager.prototype.persist = async () => true;
    });
    if (init) await page.addInitScript(init);
    await prepare?.(site, page);
    await page.goto(`${site.url}?${query}`, { waitUntil: 'commit' });
    const game = watch(page);
    if (playing) {
      await page.waitForFunction(() => globalThis.shell?.status?.frames > 1 || document.querySelector('#overlay.failed'), null, { polling: 20 }).catch(() => {});
      const [frames, overlay] = await page.evaluate(() => [globalThis.shell?.status?.frames, document.querySelector('#overlay')?.innerText]);
      assert.ok(frames > 1, `the game drew ${frames} frames, and the page says: ${overlay} ${complaints}`);
    }
    return { ...game, page, context, site };
  };
}

export function watch(frame) {
  const status = () => frame.evaluate(() => shell.status);
  /** `condition` runs in the page, on the game's status and `value`. */
  const until = async (condition, value) => {
    const found = `globalThis.shell?.status && (${condition})(shell.status, ${JSON.stringify(value)}) && shell.status`;
    return (await frame.waitForFunction(found, null, { polling: 20 })).jsonValue();
  };
  /** A first room that is still waiting is begun with an attack. */
  const playFor = async (seconds) => {
    if ((await until((status) => status.menu === null && status.ready)).waiting) await frame.keyboard.press('Space');
    return until((status, end) => status.t >= end, (await status()).t + seconds);
  };
  /** The game ignores a second press of one key until the screen that the first led to has been seen. */
  const press = async (key) => {
    await until((status) => status.ready);
    await frame.keyboard.press(key);
  };
  /** Takes a menu's item this many places on from its focus. */
  const pick = async (menu, place) => {
    await until((status, menu) => status.menu === menu && status.menu_ready, menu);
    for (const key of [...Array(place).fill('Tab'), 'Enter']) await frame.keyboard.press(key);
  };
  const notice = (words) => until((status, words) => status.notice.includes(words), words);
  return { status, until, playFor, press, pick, notice };
}

/**
 * The HP bar and the ATTACK button are there only if the world and the interface are both being drawn. The screen lags
 * behind what the page reports, so this takes screenshots until one shows them.
 */
export async function assertDrawn(screenshot) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(250)) {
    const { data } = PNG.sync.read(await screenshot());
    let [orange, green] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      orange += data[at] > 150 && data[at] > data[at + 2] + 60;
      green += data[at + 1] > 35 && data[at + 1] > data[at] + 5;
    }
    if (orange > 2000 && green > 20_000) return;
    assert.ok(Date.now() < end, `${orange} orange and ${green} green pixels`);
  }
}

/** What the page says once it has given up. */
export async function failure(page) {
  await page.waitForSelector('#overlay.failed');
  return page.locator('#overlay').innerText();
}

/** Replaces the browser's gamepads with `globalThis.pad`, which starts unplugged. */
export function emulatePad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  globalThis.pad = { id: 'Test pad', index: 0, mapping: 'standard', connected: false, axes: [0, 0, 0, 0], buttons, polls: 0 };
  navigator.getGamepads = () => (pad.polls++, [pad.connected ? pad : null]);
}
