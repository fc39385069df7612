// The front door, races and clips in Chromium.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { BUILD, native, QUICK, usingChromium } from './harness.mjs';

const open = usingChromium();
const permissions = ['clipboard-read', 'clipboard-write'];
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

function botsLink(t, seconds) {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  t.after(() => rmSync(folder, { recursive: true }));
  native('sim', '--seed', '9', '--seconds', seconds, '--record', join(folder, 'run.delve'));
  return native('verify', join(folder, 'run.delve'), '--link')[0].link;
}

test('the first room waits, a finger finds the home screen with its pictures, and a seed is copied and typed', async (t) => {
  const game = await open(t, { viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true, permissions });
  const { page, until } = game;
  const waiting = await until((status) => status.frames > 20);
  assert.deepEqual([waiting.t, waiting.waiting], [0, true]);
  await page.touchscreen.tap(...waiting.buttons.at(-1));
  const home = await until((status) => status.menu === 'home' && status.menu_ready && shell.hasPack('home') && !status.lacks_pictures);
  await page.touchscreen.tap(...home.buttons[0]);
  await until((status) => status.menu === null);

  await game.press('Escape');
  await game.pick('pause', 7);
  await game.pick('seed', 0);
  await game.notice('Copied 1.');
  assert.equal(await clipboard(page), '1');
  await game.pick('seed', 1);
  await until((status) => status.menu === 'typing' && status.menu_ready);
  await page.keyboard.type('4321\n');
  await until((status) => status.seed === '4321' && status.menu === null);
});

test('a challenge opens as a race, and its result sends one back that verifies natively', async (t) => {
  const game = await open(t, { query: `${QUICK}${botsLink(t, '20')}&race`, permissions });
  await game.until((status) => status.racing && status.waiting && status.seed === '9');
  await game.playFor(0.1);
  const { hash } = await game.until((status) => status.menu === 'race');
  await game.page.waitForTimeout(500);
  await game.pick('race', 0);
  await game.notice('Copied a link');
  const link = await clipboard(game.page);
  assert.ok(link.startsWith(game.site.url) && link.endsWith('&race'));
  assert.equal(native('verify', link)[0].hash, hash);
});

test('a pasted code opens at its moment, and a picture and a clip of it download while frames go on', async (t) => {
  const game = await open(t, { permissions });
  const { page, until } = game;
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Look: ${botsLink(t, '1.6')}&step=160`);
  await page.keyboard.press('Control+KeyV');
  await until((status) => status.watching && status.t === 1.6);
  const saved = async (key) => {
    const { frames } = await game.status();
    const [download] = await Promise.all([page.waitForEvent('download'), game.press(key)]);
    return [download.suggestedFilename(), readFileSync(await download.path()), (await game.status()).frames - frames];
  };
  const [name, picture] = await saved('F8');
  const { width, data } = PNG.sync.read(picture);
  assert.deepEqual([name, width], ['chamber-9-1s.png', 640]);
  assert.ok(new Set(data).size > 200, 'it is not blank');

  const [, clip, frames] = await saved('F9');
  assert.ok(frames > 20, `${frames} frames were drawn meanwhile`);
  const pictures = await page.evaluate(async (text) => {
    const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) });
    const { image } = await decoder.decode({ frameIndex: 19 });
    return [decoder.tracks.selectedTrack.frameCount, image.displayWidth];
  }, clip.toString('base64'));
  assert.deepEqual(pictures, [20, 480]);
});

test('the page names a title and a picture for chat, and the picture is there', () => {
  const page = readFileSync(join(BUILD, 'index.html'), 'utf8');
  assert.match(page, /property="og:title" content="Ashen Delve"/);
  const [, picture] = page.match(/property="og:image" content="([^"]+)"/);
  assert.ok(JSON.parse(readFileSync(join(BUILD, 'files.json'))).includes(picture));
  assert.equal(readFileSync(join(BUILD, picture)).readUInt16BE(), 0xffd8);
});
