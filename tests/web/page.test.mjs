// What can befall the page: sizes, hiding, a lost device, missing WebGPU, bad downloads and going offline.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { staticFiles } from '../../assets/web/tools/serve.mjs';
import { BUILD, PHONE, usingChromium } from './harness.mjs';

const open = usingChromium();

const canvasIs = (page, width, height) =>
  page.waitForFunction(([width, height]) => shell.canvas().width === width && shell.canvas().height === height, [width, height]);

/** The HP bar and the ATTACK button are there only if the world and the interface are both being drawn. */
async function assertDrawn(page) {
  const { data } = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  let [orange, green] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    orange += data[at] > 150 && data[at] > data[at + 2] + 60;
    green += data[at + 1] > 35 && data[at + 1] > data[at] + 5;
  }
  assert.ok(orange > 2000 && green > 20_000, `${orange} orange and ${green} green pixels`);
}

async function failure(page) {
  await page.waitForSelector('#overlay.failed button');
  return page.locator('#overlay').innerText();
}

for (const ratio of [1, 1.25, 3]) {
  test(`at pixel ratio ${ratio} the canvas is sharp in portrait and landscape`, async (t) => {
    const { page, until } = await open(t, { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: ratio });
    await canvasIs(page, 360 * ratio, 640 * ratio);
    await page.setViewportSize({ width: 640, height: 360 });
    await canvasIs(page, 640 * ratio, 360 * ratio);
    await assertDrawn(page);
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
  const { page, until, status, playFor } = await open(t);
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
  await page.keyboard.press('Escape');
  assert.deepEqual((await playFor(0.3)).hero, hidden.hero);
});

test('a lost device is replaced and the run survives', async (t) => {
  const init = () => {
    const request = GPUAdapter.prototype.requestDevice;
    globalThis.devices = [];
    GPUAdapter.prototype.requestDevice = async function (options) {
      return devices[devices.push(await request.call(this, options)) - 1];
    };
  };
  const { page, until, playFor } = await open(t, { init, expected: /device was lost/ });
  await page.keyboard.down('KeyA');
  await until((status) => status.hero[0] < -1);
  await page.evaluate(() => devices[0].destroy());
  const paused = await until((status) => devices.length === 2 && status.menu === 'pause' && status.idle);
  await page.keyboard.press('Escape');
  assert.deepEqual((await playFor(0.2)).hero, paused.hero);
  await assertDrawn(page);
});

for (const [name, init, advice] of [
  ['no WebGPU', () => delete Navigator.prototype.gpu, /no WebGPU\. Update it/],
  ['a null adapter', () => (GPU.prototype.requestAdapter = async () => null), /no graphics adapter\. Turn on/],
]) {
  test(`${name} is explained`, async (t) => {
    assert.match(await failure((await open(t, { init, playing: false })).page), advice);
  });
}

test('a bad value in the address is named', async (t) => {
  assert.match(await failure((await open(t, { query: 'seed=-4', playing: false })).page), /seed=-4.*whole number/);
});

test('an edition of the rules that this build lacks is named', async (t) => {
  assert.match(await failure((await open(t, { query: 'rules=77', playing: false })).page), /no rules 77/);
});

test('the overlay shows true progress at once, and a broken download says what to do', async (t) => {
  const wasm = readFileSync(join(BUILD, readdirSync(BUILD).find((name) => name.endsWith('.wasm'))));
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
  await page.click('button');
  await until((status) => status.frames > 1);
});

test('it is installable, plays offline, and a new build replaces the old one', async (t) => {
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
  await reload();
  assert.ok(await page.evaluate(() => performance.getEntriesByType('resource').some((entry) => /game-next.*wasm/.test(entry.name))));
  for (let tries = 0; (await cached()).some((url) => !url.includes('game-next')); tries++) {
    assert.ok(tries < 600, 'the old build is still cached');
    await page.waitForTimeout(200);
  }
  assert.equal((await cached()).length, 1);

  site.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await reload();
  await until((status) => status.idle);
  await assertDrawn(page);
});
