// Every model that the generator writes passes Khronos's own validator, and a player's own models play in the page.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { inProject, usingChromium } from './harness.mjs';

test('assets/models is valid glTF', async () => {
  const names = readdirSync(inProject('assets/models'), { recursive: true }).filter((name) => name.endsWith('.glb'));
  assert.ok(names.includes('ranger.glb'));
  for (const name of names) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(inProject(`assets/models/${name}`))));
    assert.deepEqual(issues.messages.filter((message) => message.severity <= 1), [], name);
  }
});

const open = usingChromium();
const fixture = (name) => readFileSync(inProject(`tests/models/${name}.glb`));
const isDecoder = (url) => url.includes('game-decoders');
const drop = (page, name, bytes) =>
  page.evaluate(([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, bytes.toString('base64')]);

test('the decoders are downloaded once, only for a compressed model, and are kept for offline play', async (t) => {
  const asked = [];
  const prepare = (site) => {
    const { answer } = site;
    site.answer = (request, response) => (asked.push(request.url), answer(request, response));
  };
  const { page, context, notice, until } = await open(t, { prepare, expected: /ERR_INTERNET_DISCONNECTED|ERR_FAILED/ });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await drop(page, 'plain.glb', fixture('plain'));
  await notice('plain.glb now plays the hero');
  assert.deepEqual(asked.filter(isDecoder), []);
  // A picture that failed to decode would be logged as a warning, which fails the test.
  for (const name of ['draco', 'meshopt', 'meshopt-khr', 'webp', 'ktx2-etc1s', 'ktx2-uastc']) {
    await drop(page, `${name}.glb`, fixture(name));
    await notice(`${name}.glb now plays the hero`);
  }
  assert.equal(asked.filter(isDecoder).length, 2);

  await context.setOffline(true);
  await page.reload();
  await until((status) => status.frames > 1);
  await drop(page, 'avatar.vrm', fixture('draco'));
  await notice('avatar.vrm now plays the hero');
});

test('a failed download of the decoders and a damaged file are each told of, and the next try works', async (t) => {
  let isDown = true;
  const prepare = (site) => {
    const { answer } = site;
    site.answer = (request, response) => (isDown && isDecoder(request.url) ? response.writeHead(503).end() : answer(request, response));
  };
  const { page, notice } = await open(t, { prepare, expected: /503|cannot use/ });
  await drop(page, 'draco.glb', fixture('draco'));
  await notice('the decoders did not download');
  isDown = false;
  const damaged = fixture('draco');
  damaged.fill(0xff, damaged.indexOf('DRACO') + 9);
  await drop(page, 'damaged.glb', damaged);
  await notice('its Draco data cannot be unpacked');
  await drop(page, 'draco.glb', fixture('draco'));
  await notice('draco.glb now plays the hero');
});

test('the model page opens on a drop, and remembers a turn after a reload', async (t) => {
  const { page, until, press } = await open(t);
  const turnOnce = async (name, degrees) => {
    await until((status) => status.frames > 1);
    await drop(page, name, fixture('plain'));
    await until((status) => status.menu === 'model' && status.menu_ready);
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await press(key);
    await page.waitForFunction((degrees) => JSON.parse(atob(localStorage['ashen-delve/models.json'] ?? 'W10='))[0]?.yaw_degrees === degrees, degrees);
  };
  await turnOnce('worm.glb', 45);
  await page.reload();
  await turnOnce('renamed.glb', 90);
});
