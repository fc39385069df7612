// Saves, links and the profile in Chromium, and between it and the native game.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject, native, QUICK, usingChromium, watch } from './harness.mjs';

const open = usingChromium();

test('a reload mid-run resumes it, paused, and its link verifies natively', async (t) => {
  const game = await open(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  const { page, until } = game;
  await page.keyboard.down('ArrowRight');
  await until((status) => status.hero[0] > 2);
  await page.keyboard.up('ArrowRight');
  // The page's last status goes where the next page can read it.
  await page.evaluate(() => addEventListener('pagehide', () => (sessionStorage.last = shell.status.hash)));
  await page.reload();
  const resumed = await until((status) => status.menu === 'pause');
  assert.equal(resumed.hash, await page.evaluate(() => sessionStorage.last));
  assert.ok(resumed.hero[0] > 2);

  await page.keyboard.press('Escape');
  const dead = await until((status) => status.menu === 'death' && status.menu_ready);
  await game.pick('death', 3);
  await game.pick('share', 0);
  await game.notice('Copied a link');
  assert.equal(native('verify', await page.evaluate(() => navigator.clipboard.readText()))[0].hash, dead.hash);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.save'))), []);
});

test('a link made natively plays to its hash, a cut one is named, and taking over forgets the link', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  t.after(() => rmSync(folder, { recursive: true }));
  native('sim', '--seed', '9', '--seconds', '60', '--record', join(folder, 'run.delve'));
  const [{ hash, link }] = native('verify', join(folder, 'run.delve'), '--link');
  const game = await open(t, { query: QUICK + link, expected: /cut short|letter case/ });
  const { page, until } = game;
  await until((status) => status.menu === 'viewer');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await until((status, hash) => status.hash === hash, hash);

  await page.evaluate((link) => (location.hash = link), link.slice(0, -20));
  await game.notice('the link: it is cut short');
  await page.evaluate((link) => (location.hash = link), encodeURIComponent(link).toLowerCase());
  await game.notice('its letter case');
  await page.keyboard.press('KeyT');
  await until((status) => !status.watching && status.t > 60);
  assert.equal(await page.evaluate(() => location.hash), '');
});

test('a profile from the desktop is imported, and exported again with its runs', async (t) => {
  const game = await open(t);
  const { page } = game;
  await game.playFor(0.2);
  await page.keyboard.press('Escape');
  await game.pick('pause', 4);
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), game.pick('options', 7)]);
  await picker.setFiles(inProject('tests/formats/v1/export.delveprofile'));
  await game.notice('2 new runs');
  const [download] = await Promise.all([page.waitForEvent('download'), game.pick('options', 9)]);

  const other = await open(t);
  await other.page.keyboard.press('Escape');
  await other.pick('pause', 4);
  const [second] = await Promise.all([other.page.waitForEvent('filechooser'), other.pick('options', 7)]);
  await second.setFiles(await download.path());
  assert.match((await other.until((status) => status.notice)).notice, /3 new runs/);
});

test('the picker opens within the press, takes a model, and a refusal to keep storage is told once', async (t) => {
  const init = () => {
    globalThis.asked = 0;
    StorageManager.prototype.persist = async () => (asked++, false);
    // Safari ignores a picker that is not in the page, or is opened after the event.
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
      globalThis.opened = [this.isConnected, window.event?.type];
      click.call(this);
    };
  };
  const game = await open(t, { init, expected: /may clear your progress/ });
  const { page } = game;
  const pickFile = async (place, path) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), game.pick('options', place)]);
    await picker.setFiles(inProject(path));
  };
  await page.keyboard.press('Escape');
  await game.pick('pause', 4);
  await pickFile(7, 'assets/models/chest.glb');
  await game.notice('chest.glb now plays the hero');
  assert.deepEqual(await page.evaluate(() => [opened, asked]), [[true, 'keydown'], 0]);

  await game.until((status) => status.menu === 'model' && status.menu_ready);
  await page.keyboard.press('Escape');
  await game.until((status) => status.menu === 'options');
  await pickFile(0, 'tests/formats/v1/export.delveprofile');
  await game.notice('may clear your progress');
  assert.equal(await page.evaluate(() => asked), 1);
  await page.reload();
  await game.until((status) => status.frames > 1);
  const again = await page.evaluate(async () => {
    shell.game = { ...shell.game, warn: () => (globalThis.warned = true) };
    await shell.keepStorage(true);
    return [asked, Boolean(globalThis.warned)];
  });
  assert.deepEqual(again, [1, false]);
});

test('with storage blocked it plays and warns, and reduced motion turns the shake off', async (t) => {
  const init = () => Object.defineProperty(globalThis, 'localStorage', { get: () => JSON.parse('') });
  const game = await open(t, { init, reducedMotion: 'reduce', expected: /Cannot save/ });
  assert.equal((await game.notice('Cannot save: the browser blocks')).shake, false);
  await game.page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.until((status) => status.shake);
  await game.playFor(0.5);
});

const stored = (page, pattern) => page.evaluate((pattern) => Object.keys(localStorage).filter((key) => key.match(pattern)).length, pattern);

test('with storage full it plays and warns, and saves once there is room', async (t) => {
  const init = () => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage[`filler${key++}`] = 'x'.repeat(size);
      } catch {
        size >>= 1;
      }
    }
  };
  const game = await open(t, { init, expected: /Cannot save/ });
  await game.playFor(0.2);
  await game.page.keyboard.press('Escape');
  assert.match((await game.notice('Cannot save')).notice, /full/);
  assert.equal(await stored(game.page, 'chamber.save'), 0);
  await game.page.evaluate(() => localStorage.removeItem('filler0'));
  await game.press('Escape');
  await game.playFor(0.2);
  await game.page.keyboard.press('Escape');
  await game.page.waitForFunction(() => 'ashen-delve/chamber.save' in localStorage);
});

test('two tabs on one profile keep each other’s runs', async (t) => {
  const first = await open(t);
  await first.page.keyboard.press('Escape');
  await first.until((status) => status.menu === 'pause');
  const page = await first.context.newPage();
  await page.goto(`${first.site.url}?${QUICK.replace('seed=1', 'seed=2')}`);
  for (const tab of [{ page, ...watch(page) }, first]) {
    await tab.page.bringToFront();
    if ((await tab.until((status) => status.frames > 1)).menu === 'pause') await tab.page.keyboard.press('Escape');
    await tab.page.keyboard.press('Space');
    await tab.until((status) => status.menu === 'death' && status.menu_ready);
  }
  const profile = Buffer.from(await page.evaluate(() => localStorage['ashen-delve/profile']), 'base64');
  const { runs } = JSON.parse(profile.subarray(10, -8));
  assert.deepEqual(Object.values(runs).map((run) => Number(run.seed)).sort(), [1, 2]);
  assert.equal(await stored(page, 'replays/.*delve$'), 2);
});

test('a link that mail has wrapped and percent-encoded into the query plays', async (t) => {
  const [{ link }] = native('verify', inProject('tests/formats/v1/chamber.delve'), '--link');
  const { page, until } = await open(t, { query: QUICK + encodeURIComponent(link.replace(/.{70}/g, '$&\n> ')), viewport: { width: 320, height: 240 } });
  await until((status) => status.watching);
  assert.equal(await page.evaluate(() => location.search), '');
});
