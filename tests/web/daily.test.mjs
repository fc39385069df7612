// The Daily in Chromium, against the game's own server and against none.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BUILD, native, serve, usingChromium } from './harness.mjs';

const open = usingChromium();
const DAILY = 'daily&quality=low&render-scale=0.25';

/** Strikes once and waits for the orcs, which ends the same way on any day's seed. */
async function playOut({ page, until }) {
  await page.keyboard.press('Space');
  return until((status) => status.menu === 'death' && status.menu_ready);
}

test('a Daily is played, submitted, seen on the board and watched', async (t) => {
  // A zone in which it is another date for ten hours of each day.
  const game = await open(t, { query: DAILY, hosting: () => serve('--web', BUILD), timezoneId: 'Pacific/Kiritimati' });
  const { page, until, site } = game;
  const { daily, hash, t: seconds } = await playOut(game);
  await game.pick('death', 1);
  await game.pick('board', 1);
  await until((status) => status.menu === 'typing' && status.menu_ready);
  await page.keyboard.type('<b>Wasd x');
  for (const key of ['Backspace', '1', 'Enter']) await page.keyboard.press(key);
  await game.notice('at rank 1');

  const { entries, seed } = await (await fetch(`${site.url}api/v1/boards/chamber/${daily}`)).json();
  assert.deepEqual(entries.map((entry) => [entry.name, entry.seconds]), [['<b>Wasd 1', seconds]]);
  assert.equal(Number(seed), native('sim', '--daily', daily, '--seconds', '0')[0].seed);

  await until((status) => status.menu === 'board' && status.entries === 1);
  assert.equal(await page.evaluate(() => shell.hasPack('letters')), false, 'no letter has been missed yet');
  await game.pick('board', 1);
  await until((status) => status.menu === 'viewer');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await until((status, hash) => status.watching && status.hash === hash, hash);
});

test('a static host’s page contacts no server until one is named, and a run made offline is sent later', async (t) => {
  const asked = [];
  const prepare = (_, page) => page.on('request', (request) => asked.push(request.url()));
  const game = await open(t, { query: DAILY, prepare, expected: /ERR_INTERNET_DISCONNECTED/ });
  const { page, until, context, site } = game;
  // After the page, so that it is closed after the page, which may still be calling it.
  const server = await serve();
  t.after(server.close);
  const { daily } = await playOut(game);
  await game.pick('death', 1);
  await game.pick('board', 2);
  await until((status) => status.menu === 'typing' && status.menu_ready);
  assert.deepEqual(asked.filter((url) => !url.startsWith(site.url) || url.includes('/api/')), []);

  native('sim', '--daily', daily, '--record', join(server.folder, 'bot.delve'));
  const body = JSON.stringify({ name: 'Skilled bot', replay: readFileSync(join(server.folder, 'bot.delve'), 'base64') });
  await fetch(`${server.url}api/v1/boards/chamber/${daily}`, { method: 'POST', headers: { authorization: 'Bearer 0123456789abcdef' }, body });
  await page.keyboard.type(`${server.url}\n`);
  await until((status) => status.entries === 1);
  await context.setOffline(true);
  await page.keyboard.press('ArrowUp');
  await game.pick('board', 0);
  await until((status) => status.menu === 'typing' && status.menu_ready);
  await page.keyboard.type('Late\n');
  await game.notice('will be sent later');
  await context.setOffline(false);
  await game.notice('at rank 2');
});

test('the letters of a name beyond Latin-1 are fetched when a board shows it', async (t) => {
  const game = await open(t, { query: DAILY, hosting: () => serve('--web', BUILD), viewport: { width: 360, height: 600 } });
  const { until, site } = game;
  const { daily } = await playOut(game);
  native('sim', '--daily', daily, '--bot', 'idle', '--record', join(site.folder, 'bot.delve'));
  for (const [player, name] of ['Łukasz Dvořák', 'Дмитрий', 'Ἀλέξης Nguyễn'].entries()) {
    const body = JSON.stringify({ name, replay: readFileSync(join(site.folder, 'bot.delve'), 'base64') });
    await fetch(`${site.url}api/v1/boards/chamber/${daily}`, { method: 'POST', headers: { authorization: `Bearer 0123456789abcdef${player}` }, body });
  }
  await game.pick('death', 1);
  await until((status) => status.entries === 3 && shell.hasPack('letters') && !status.lacks_letters);
});
