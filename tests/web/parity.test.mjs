// The browser against the native game: the same runs, and the same colours.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { inProject, native, usingChromium } from './harness.mjs';

const open = usingChromium();

async function wasmAlone(t, ...modes) {
  const { page } = await open(t, { init: () => (globalThis.withoutPlaying = true), playing: false });
  await page.waitForFunction(() => globalThis.shell?.game);
  for (const mode of modes) await page.evaluate((mode) => shell.fetchPack(mode), mode);
  return page;
}

test('whole runs end in the same hash as natively', async (t) => {
  const page = await wasmAlone(t);
  for (const [bot, runs] of [['skilled', 60], ['novice', 40], ['idle', 5]]) {
    const inBrowser = await page.evaluate(
      ([bot, length]) => Array.from({ length }, (_, seed) => JSON.parse(shell.game.simulate('chamber', BigInt(seed), bot, 14400))),
      [bot, runs],
    );
    assert.deepEqual(inBrowser, native('sim', '--seed', '0', '--bot', bot, '--runs', String(runs)));
    assert.ok(inBrowser.every((run) => run.outcome === 'dead'));
  }
});

test('a mode’s rules refuse to run until they have come, and need no other download', async (t) => {
  const page = await wasmAlone(t);
  const simulate = (mode) => page.evaluate((mode) => Promise.resolve().then(() => shell.game.simulate(mode, 1n, 'skilled', 5)).catch(String), mode);
  for (const mode of ['descent', 'sorrow']) {
    assert.match(await simulate(mode), /has yet to download/);
    await page.evaluate((mode) => shell.fetchPack(mode), mode);
    assert.equal(JSON.parse(await simulate(mode)).mode, mode);
  }
});

test('whole runs of the Sorrow and the Descent end in the same hash as natively', async (t) => {
  const page = await wasmAlone(t, 'sorrow', 'descent');
  for (const [mode, runs] of [['sorrow', 1], ['descent', 10]]) {
    const inBrowser = await page.evaluate(
      ([mode, length]) => Array.from({ length }, (_, seed) => JSON.parse(shell.game.simulate(mode, BigInt(seed), 'skilled', 14400))),
      [mode, runs],
    );
    assert.deepEqual(inBrowser, native('sim', '--mode', mode, '--seed', '0', '--runs', String(runs)));
  }
});

test('the Sorrow’s Daily, recorded natively, verifies in the browser', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'daily.delve');
  const summaries = native('sim', '--mode', 'sorrow', '--daily', '2026-12-25', '--record', file);
  const verified = await (await wasmAlone(t, 'sorrow')).evaluate(
    (file) => shell.game.verifyReplay(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))),
    readFileSync(file, 'base64'),
  );
  assert.deepEqual([JSON.parse(verified)], summaries);
});

test('the corpus of rules 1 ends as the release said, from its replays and from its suspended runs', async (t) => {
  const page = await wasmAlone(t, 'sorrow', 'descent');
  const folder = inProject('tests/corpus/rules-1');
  const released = JSON.parse(readFileSync(join(folder, 'summaries.json'), 'utf8'));
  const named = (ending) => readdirSync(folder).filter((name) => name.endsWith(ending)).sort();
  const call = (name, ...files) =>
    page.evaluate(
      ([name, files]) => shell.game[name](...files.map((file) => Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)))),
      [name, files.map((file) => readFileSync(join(folder, file), 'base64'))],
    );
  // Summaries may gain keys, and never change those that they had.
  const assertEndsAs = (json, replay, file) => {
    const summary = JSON.parse(json);
    assert.deepEqual(summary, { ...summary, ...released[replay], rules: 1 }, file);
  };

  assert.deepEqual(named('.delve'), Object.keys(released).sort());
  for (const replay of named('.delve')) assertEndsAs(await call('verifyReplay', replay), replay, replay);
  assert.ok(named('.save').length >= 3);
  for (const save of named('.save')) {
    const replay = save.replace('.save', '.delve');
    assertEndsAs(await call('resumeRun', save, replay), replay, save);
  }
  for (const name of readdirSync(join(folder, 'home/replays'))) {
    const file = join('home/replays', name);
    assert.deepEqual([JSON.parse(await call('verifyReplay', file))], native('verify', join(folder, file)), file);
  }
});

for (const [at, quality] of [['hit', 'high'], ['boon', 'medium']]) {
  test(`the moment "${at}" at ${quality} quality has the same colours as natively`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
    t.after(() => rmSync(folder, { recursive: true }));
    native('shot', '--seed', '1', '--at', at, '--quality', quality, '--size', '640x360', '--out', join(folder, 'native.png'));
    const { page } = await open(t, { query: `seed=1&at=${at}&quality=${quality}` });
    await page.waitForSelector('#overlay', { state: 'hidden' });
    const [ours, theirs] = [await page.screenshot(), readFileSync(join(folder, 'native.png'))].map((png) => PNG.sync.read(png).data);
    const gaps = Array.from(ours, (value, at) => Math.abs(value - theirs[at])).filter((_, at) => at % 4 < 3);
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    const far = gaps.filter((gap) => gap > 16).length / gaps.length;
    t.diagnostic(`mean difference ${mean.toFixed(2)} of 255; ${(100 * far).toFixed(2)}% differ by over 16`);
    assert.ok(mean < 1.5 && far < 0.01);
  });
}

test('the crowd benchmark runs in the browser', async (t) => {
  const model = [...readFileSync(inProject('assets/models/orc.glb'))];
  const report = await (await wasmAlone(t)).evaluate(
    (model) => shell.game.benchCrowd(Uint8Array.from(model), 1, 0.5, 4, 1, () => new Promise(requestAnimationFrame)),
    model,
  );
  assert.ok(JSON.parse(report).triangles > 1000 && JSON.parse(report).cpu_ms > 0, report);
});
