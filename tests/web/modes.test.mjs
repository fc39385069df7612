// The modes whose code and models come later than the Chamber's.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { failure, native, PHONE, QUICK, usingChromium } from './harness.mjs';

const open = usingChromium();
/** Whether it is for what a mode's first place needs. */
const isForMode = (request) => /game-(sorrow|descent)-[0-9a-f]+\.pack$/.test(request.url);

test('a mode downloads when it is chosen, and a failed download loses nothing', async (t) => {
  let refusing = true;
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = (request, response) =>
      refusing && isForMode(request) ? response.writeHead(503).end() : answer(request, response);
  };
  const game = await open(t, { prepare, serviceWorkers: 'block', expected: /503|did not download|Service Worker/ });
  const { page, until } = game;
  await page.keyboard.press('Escape');
  await game.pick('pause', 2);
  await game.pick('home', 2);
  assert.equal((await until((status) => status.notice.includes('did not download'))).orcs.length, 5);

  refusing = false;
  await game.press('Enter');
  await until((status) => status.realm === 'Limbo' && status.lesson === 'Move');
  await page.keyboard.press('KeyT');
  await until((status) => status.lesson === null);
  await page.goto(`${game.site.url}?quality=low&render-scale=0.25`);
  assert.deepEqual((({ realm, lesson }) => [realm, lesson])(await until((status) => status.menu === 'home')), ['Limbo', null]);
});

/** Long timers never end by themselves, and `endLongWait` ends the latest. */
function holdLongWaits() {
  const wait = setTimeout;
  globalThis.setTimeout = (act, ms, ...rest) => {
    if (ms >= 10_000) globalThis.endLongWait = () => act(...rest);
    return wait(act, ms >= 10_000 ? 1e9 : ms, ...rest);
  };
}

test('a script that never comes is given up, with a way to try again', async (t) => {
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = (request, response) => /game-[0-9a-f]+\.js$/.test(request.url) || answer(request, response);
  };
  const { page } = await open(t, { init: holdLongWaits, prepare, playing: false });
  await page.waitForFunction(() => {
    if (document.querySelector('progress')?.value === 1) endLongWait();
    return document.querySelector('#overlay.failed');
  }, null, { polling: 250 });
  assert.match(await failure(page), /the connection stalled[^]*Try again/i);
});

test('a stalled download leaves the game in view, and is given up', async (t) => {
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = (request, response) => (isForMode(request) ? response.write('a start') : answer(request, response));
  };
  const game = await open(t, { init: holdLongWaits, prepare, serviceWorkers: 'block', expected: /did not download|Service Worker/ });
  const { page } = game;
  await page.waitForFunction(() => shell.hasPack('extras'));
  await page.keyboard.press('Escape');
  await game.pick('pause', 2);
  await game.pick('home', 2);
  await page.waitForFunction(() => !document.querySelector('#pack').hidden && document.querySelector('#pack').value > 0);
  assert.equal(await page.getAttribute('#overlay', 'class'), 'gone');
  await page.evaluate(() => endLongWait());
  await game.notice('the connection stalled');
  assert.ok(await page.isHidden('#pack'));
});

test('a link to a mode that has yet to download plays, with the loading screen gone', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  t.after(() => rmSync(folder, { recursive: true }));
  native('sim', '--mode', 'descent', '--seconds', '20', '--record', join(folder, 'run.delve'));
  const [{ link }] = native('verify', join(folder, 'run.delve'), '--link');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = async (request, response) => {
      if (isForMode(request)) await held;
      answer(request, response);
    };
  };
  const { page, until } = await open(t, { query: QUICK + link, prepare, playing: false });
  await until((status) => status.frames > 0);
  release();
  await until((status) => status.menu === 'viewer');
  assert.equal(await page.getAttribute('#overlay', 'class'), 'gone');
});

test('a mode plays, deep in too, while the downloads that follow it fail, and they are tried again', async (t) => {
  let refusing = true;
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = (request, response) =>
      refusing && /-rest-|-extras-/.test(request.url) ? response.writeHead(503).end() : answer(request, response);
  };
  const query = `mode=sorrow&at=3&room=13&${QUICK}`;
  const expected = /503|did not download|Service Worker/;
  const { page, site, until, notice, playFor } = await open(t, { query, prepare, serviceWorkers: 'block', expected, playing: false });
  await until((status) => status.frames > 0 && status.realm === 'Anger');
  await page.goto(`${site.url}?mode=sorrow&${QUICK}`);
  await notice('did not download');
  refusing = false;
  await page.waitForFunction(() => shell.hasPack('sorrow-rest') && shell.hasPack('extras'));
  await page.keyboard.press('KeyT');
  await playFor(1);
});

test('a suspended run of another mode outlasts a visit on which nothing else downloads', async (t) => {
  let refusing = false;
  const prepare = (site) => {
    const answer = site.answer;
    site.answer = (request, response) => (refusing && request.url.endsWith('.pack') ? response.writeHead(503).end() : answer(request, response));
  };
  const expected = /503|did not download|Service Worker/;
  // Routing turns off the browser's cache.
  const game = await open(t, { query: `mode=sorrow&${QUICK}`, prepare: (site, page) => (prepare(site), page.route(/^$/, () => {})), serviceWorkers: 'block', expected });
  const { page, until, site } = game;
  await page.keyboard.press('KeyT');
  await until((status) => status.lesson === null);
  await page.keyboard.press('Escape');
  const { hash } = await until((status) => status.menu === 'pause');

  refusing = true;
  await page.goto(`${site.url}?quality=low&render-scale=0.25`);
  const { orcs, menu } = await until((status) => status.notice.includes('did not download'));
  assert.deepEqual([orcs.length, menu], [5, 'home']);
  refusing = false;
  await page.goto(`${site.url}?mode=sorrow&quality=low&render-scale=0.25`);
  assert.equal((await until((status) => status.menu === 'pause')).hash, hash);
});

test('on a phone, the Sorrow’s dash is a tap', async (t) => {
  const { page, until } = await open(t, { ...PHONE, query: `mode=sorrow&${QUICK}` });
  const before = await until((status) => status.action_buttons.length === 1);
  assert.equal(before.device, 'Touch', 'the first lesson names no keys');
  await page.touchscreen.tap(...before.action_buttons[0]);
  await until((status, from) => Math.hypot(status.hero[0] - from[0], status.hero[1] - from[1]) > 1, before.hero);
});

test('the Descent is played by touch and by keys of the player’s layout, in both views, and resumes after a reload', async (t) => {
  // As on Dvorak, the key in E's place types the full stop, which waits.
  const init = () => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyE', '.'], ['Period', 'v'], ['Nonesuch', 'x']]));
  const { page, until } = await open(t, { ...PHONE, init, query: `mode=descent&${QUICK}` });
  for (const menu of ['class', 'background', 'modifier', 'view']) {
    await until((status, menu) => status.menu === menu && status.menu_ready, menu);
    await page.keyboard.press('Enter');
  }
  const start = await until((status) => status.menu === null && status.buttons.length === 15);
  await page.keyboard.press('Numpad6');
  await until((status, from) => status.turn === 1 && status.hero[0] === from[0] + 1, start.hero);
  await page.touchscreen.tap(...start.buttons.at(-1));
  await page.waitForFunction(() => /descent_3d = true/.test(localStorage['ashen-delve/settings.toml']));
  await page.touchscreen.tap(...start.buttons.at(-4));
  await until((status) => status.turn === 2 && status.ready);
  // The event does not say what the key typed, so only the layout can.
  await page.dispatchEvent('canvas', 'keydown', { code: 'KeyE', key: 'Unidentified' });
  const { hash } = await until((status) => status.turn === 3);
  await page.reload();
  assert.equal((await until((status) => status.menu === 'pause')).hash, hash);
});
