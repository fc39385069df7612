// The tutorial's mod, as a friend with a clean browser gets it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { inProject, QUICK, usingChromium } from './harness.mjs';

const open = usingChromium();
const folder = mkdtempSync(join(tmpdir(), 'thorns'));
after(() => rmSync(folder, { recursive: true }));
const [, ...examples] = [...readFileSync(inProject('docs/mod-tutorial.md'), 'utf8').matchAll(/```toml(.*?)```/gs)].map((block) => block[1]);
const files = [['mod.toml', 'name = "Thorns"'], ...examples.map((text, index) => [`${index}.toml`, text])];
for (const [name, text] of files) writeFileSync(join(folder, name), text);
const native = (...words) => JSON.parse(execFileSync(process.env.ASHEN_DELVE, words, { stdio: ['ignore', 'pipe', 'ignore'] }).toString());
const stored = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/mods/')));
const dropTables = (page) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([`\ufeff${text.replaceAll('\n', '\r\n')}`], name));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

test("a mod's link opens its page, plays its class, and is kept only when asked", async (t) => {
  const { page, pick, until } = await open(t, { query: QUICK + native('mod', 'link', folder).link });
  await pick('mod', 1);
  await until((status) => status.mods[0] === 'Thorns' && 'turn' in status);
  assert.deepEqual(await stored(page), []);
});

test("a modded replay's link verifies and plays to the same end in a browser that has no mod", async (t) => {
  const replay = join(folder, 'run.delve');
  const { hash } = native('sim', '--mode', 'descent', '--mod', folder, '--class', 'Briar Knight', '--seconds', '4', '--record', replay);
  const { until } = await open(t, { query: QUICK + native('verify', replay, '--link').link });
  await until((status, hash) => status.watching && status.hash === hash && status.mods[0] === 'Thorns', hash);
});

test('dropped tables are kept, and are in the next visit\'s run', async (t) => {
  const { page, until } = await open(t);
  await dropTables(page);
  await until((status) => status.menu === 'mod');
  assert.deepEqual(await stored(page), ['ashen-delve/mods/thorns.delvemod']);
  await page.goto(`${page.url().split('?')[0]}?${QUICK}&mode=sorrow`);
  await until((status) => status.mods[0] === 'Thorns' && 'shards' in status);
});

test('tables dropped during start-up are kept, and play once the extras that a visit lacked have come', async (t) => {
  let [release, refusing] = [null, false];
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (site, page) => {
    const answer = site.answer;
    site.answer = async (request, response) => {
      if (request.url.includes('-sorrow-')) await held;
      return refusing && request.url.includes('-extras-') ? response.writeHead(503).end() : answer(request, response);
    };
    // Routing turns off the browser's cache.
    return page.route(/^$/, () => {});
  };
  const expected = /503|download|Service Worker/;
  const game = await open(t, { query: `mode=sorrow&${QUICK}`, prepare, playing: false, serviceWorkers: 'block', expected });
  const { page, until, pick, site } = game;
  await page.waitForFunction(() => globalThis.shell?.game);
  await dropTables(page);
  release();
  await until((status) => status.menu === 'mod');
  assert.deepEqual(await stored(page), ['ashen-delve/mods/thorns.delvemod']);

  refusing = true;
  await page.goto(`${site.url}?mode=chamber&${QUICK}`);
  await until((status) => status.frames > 1);
  refusing = false;
  await page.waitForFunction(() => shell.hasPack('extras'));
  await game.press('Escape');
  await pick('pause', 2);
  await pick('home', 3);
  await until((status) => status.mods[0] === 'Thorns' && 'turn' in status);
});
