// What can befall the page: sizes, hiding, bad addresses, bad downloads and going offline.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { staticFiles } from '../../assets/web/tools/serve.mjs';
import { assertDrawn, BUILD, failure, PHONE, QUICK, usingChromium, watch } from './harness.mjs';

const open = usingChromium();

const canvasIs = (page, width, height) =>
  page.waitForFunction(([width, height]) => shell.canvas().width === width && shell.canvas().height === height, [width, height]);

for (const ratio of [1, 1.25, 3]) {
  test(`at pixel ratio ${ratio} the canvas is sharp in portrait and landscape`, async (t) => {
    const { page, until } = await open(t, { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: ratio });
    await canvasIs(page, 360 * ratio, 640 * ratio);
    await page.setViewportSize({ width: 640, height: 360 });
    await canvasIs(page, 640 * ratio, 360 * ratio);
    await assertDrawn(() => page.screenshot({ scale: 'css' }));
    await page.touchscreen.tap(...(await until((status) => status.buttons[0][0] > 600)).buttons[0]);
    await until((status) => status.menu === 'pause');
  });
}

test('zoom, a notch, no height and too many pixels are all survived with a menu open', async (t) => {
  const { page, context, until } = await open(t);
  const session = await context.newCDPSession(page);
  const resize = (width, height, deviceScaleFactor) =>
    session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { right: 47 } });
  await until((status) => status.buttons[0][0] === 640 - 47 - 22);
  await page.keyboard.press('Escape');
  await until((status) => status.idle);
  await resize(640, 360, 2);
  await canvasIs(page, 1280, 720);
  await resize(5000, 20, 2);
  await canvasIs(page, 8192, 33);
  await page.evaluate(async () => {
    shell.canvas().style.height = '0';
    await new Promise((resolve) => setTimeout(resolve, 300));
    shell.canvas().style.height = '';
  });
  await resize(640, 360, 1);
  await canvasIs(page, 640, 360);
  await until((status) => status.menu === 'pause');
});

test('a hidden tab pauses, lets go of the keys, draws nothing and never fast-forwards', async (t) => {
  const { page, until, status, playFor, press } = await open(t);
  // Headless Chromium never hides a tab, so the page is told what a real one would be.
  const show = (state) =>
    page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }, state);
  await page.keyboard.down('KeyD');
  await until((status) => status.hero[0] > 0.5);
  await show('hidden');
  const hidden = await status();
  await page.waitForTimeout(1500);
  assert.equal((await status()).frames, hidden.frames);
  await show('visible');
  assert.equal((await until((status) => status.menu === 'pause')).t, hidden.t);
  await press('Escape');
  assert.deepEqual((await playFor(0.3)).hero, hidden.hero);
});

test('each bad value in the address is named, and the game plays without it', async (t) => {
  const { page, until } = await open(t, { query: 'seed=abc&quality=LOW&render-scale=0.25&rules=77&from=mail', playing: false });
  assert.match(await failure(page), /seed=abc.*whole number[^]*Play without seed$/);
  await Promise.all([page.waitForURL(/\?quality/), page.click('#play')]);
  assert.match(await failure(page), /no rules 77/);
  await page.keyboard.press('Enter');
  assert.equal((await until((status) => status.frames > 1)).quality, 'Low');
  assert.equal(new URL(page.url()).search, '?quality=LOW&render-scale=0.25&from=mail');
});

test('an address that fails only once the game has started offers to play too', async (t) => {
  const { page } = await open(t, { query: `${QUICK}&at=boon&bot=idle`, playing: false });
  assert.match(await failure(page), /Play without the link’s options/);
  await Promise.all([page.waitForURL(/delve\/$/, { waitUntil: 'commit' }), page.click('#play')]);
});

test('the overlay shows true progress at once, and a broken download says what to do', async (t) => {
  const wasm = readFileSync(join(BUILD, readdirSync(BUILD).find((name) => /^game-[0-9a-f]+\.wasm$/.test(name))));
  let download;
  const prepare = (site) => {
    site.answer = (request, response) => {
      if (!request.url.endsWith('.wasm')) return staticFiles(BUILD)(request, response);
      (download = response).write(wasm.subarray(0, wasm.length / 4));
    };
  };
  const { page, site, until } = await open(t, { prepare, playing: false, expected: /ERR_INCOMPLETE/ });
  await page.waitForFunction(() => Math.abs(document.querySelector('progress')?.value - 0.25) < 0.001);
  assert.equal(await page.locator('h1').innerText(), 'ENTERING THE DELVE…');
  download.destroy();
  assert.match(await failure(page), /download failed[^]*Check your connection/i);
  site.answer = staticFiles(BUILD);
  await page.click('#retry');
  await until((status) => status.frames > 1);
});

test('it is installable, plays offline, and a new build replaces the old one once no page needs that', async (t) => {
  const { page, context, site, until } = await open(t);
  const cached = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map((request) => request.url).filter((url) => url.endsWith('.wasm'));
    });
  const reload = async () => {
    await page.reload();
    await until((status) => status.frames > 1);
  };
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== 'in-incognito'), []);

  const next = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  t.after(() => rmSync(next, { recursive: true }));
  cpSync(BUILD, next, { recursive: true });
  for (const name of readdirSync(next)) {
    const path = join(next, name);
    if (name.startsWith('game-')) renameSync(path, join(next, name.replace('game-', 'game-next')));
    if (!['index.html', 'service-worker.js'].includes(name)) continue;
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('"game-', '"game-next').replace('"version":"', '"version":"next'));
  }
  site.answer = staticFiles(next);
  const newer = await context.newPage();
  const replaced = page.evaluate(() => new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', () => resolve())));
  await newer.goto(`${site.url}?${QUICK}`);
  await watch(newer).until((status) => status.frames > 1);
  await replaced;
  await newer.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.evaluate(() => shell.fetchPack('sorrow'));

  await reload();
  assert.ok(await page.evaluate(() => performance.getEntriesByType('resource').some((entry) => /game-next.*wasm/.test(entry.name))));
  for (let tries = 0; (await cached()).some((url) => !url.includes('game-next')); tries++) {
    assert.ok(tries < 600, 'the old build is still cached');
    await page.waitForTimeout(200);
  }
  assert.equal((await cached()).length, 1, 'only the new build’s first download');

  site.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await reload();
  await page.keyboard.press('Escape');
  await until((status) => status.idle);
  await assertDrawn(() => page.screenshot({ scale: 'css' }));
});

test('word from a new build’s page that has since closed does not delete the build of the one still open', async () => {
  const [scope, deleted, listeners] = ['https://host.test/', [], {}];
  const build = JSON.stringify({ version: 'new', files: ['game-new.js'], onDemand: [] });
  const source = readFileSync(new URL('../../assets/web/service-worker.js', import.meta.url), 'utf8');
  runInNewContext(source.replace('{/* build */}', build), {
    self: {
      registration: { scope },
      clients: { matchAll: async () => [{ id: 'open', url: scope }] },
      addEventListener: (kind, listener) => (listeners[kind] = listener),
    },
    caches: { keys: async () => ['old', 'new'].map((version) => `ashen-delve ${scope} ${version}`), delete: (name) => deleted.push(name) },
  });
  const write = (id) => new Promise((waitUntil) => listeners.message({ source: { id }, data: ['game-new.js'], waitUntil }));
  await write('closed');
  assert.deepEqual(deleted, []);
  await write('open');
  assert.deepEqual(deleted, [`ashen-delve ${scope} old`]);
});
