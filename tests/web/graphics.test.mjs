// WebGPU that is missing, refuses or goes away.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertDrawn, failure, usingChromium } from './harness.mjs';

const open = usingChromium();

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
  await assertDrawn(() => page.screenshot({ scale: 'css' }));
});

for (const [name, init, advice] of [
  ['no WebGPU', () => delete Navigator.prototype.gpu, /no WebGPU\. Update it/],
  ['a null adapter', () => (GPU.prototype.requestAdapter = async () => null), /no graphics adapter\. Turn on/],
]) {
  test(`${name} is explained`, async (t) => {
    assert.match(await failure((await open(t, { init, playing: false })).page), advice);
  });
}

/** As in Safari: no event for an error, and no pipeline that is given constants. `refuses` can spoil the others. */
const likeSafari = (refuses) => `(${(refuses) => {
  Object.defineProperty(GPUDevice.prototype, 'onuncapturederror', { set() {} });
  const create = GPUDevice.prototype.createRenderPipeline;
  GPUDevice.prototype.createRenderPipeline = function (pipeline) {
    const hasConstants = [pipeline.vertex, pipeline.fragment].some((stage) => Object.keys(stage?.constants ?? {}).length);
    if (hasConstants || refuses(this, pipeline)) pipeline.vertex.entryPoint = 'refused_by_the_driver';
    return create.call(this, pipeline);
  };
}})(${refuses})`;

test('an adapter that gives no device, and then a device that refuses a pipeline, are followed by one that draws', async (t) => {
  const firstGivesNone = () => {
    const request = GPUAdapter.prototype.requestDevice;
    globalThis.devices = [];
    GPUAdapter.prototype.requestDevice = async function (options) {
      if (devices.push(await request.call(this, options)) === 1) throw new DOMException('', 'OperationError');
      return devices.at(-1);
    };
  };
  const init = `(${firstGivesNone})(); ${likeSafari((device, { label }) => device === devices[1] && label === 'shadow')}`;
  const { page, until, playFor } = await open(t, { init, playing: false, expected: /gave no device|failed|Invalid/ });
  await until((status) => devices.length === 3 && status.menu === 'pause' && status.idle);
  await page.keyboard.press('Escape');
  await playFor(0.2);
  await assertDrawn(() => page.screenshot({ scale: 'css' }));
  assert.equal(await page.evaluate(() => devices.length), 3);
});

test('a pipeline that every adapter refuses is explained, with the message', async (t) => {
  const init = likeSafari((_, { label }) => label === 'finish');
  const { page } = await open(t, { init, playing: false, expected: /failed|Invalid/ });
  assert.match(await failure(page), /cannot run the game.*refused_by_the_driver.*update the browser/);
});

test('an internal error of the driver is explained, with the message', async (t) => {
  const init = () => {
    const pop = GPUDevice.prototype.popErrorScope;
    GPUDevice.prototype.popErrorScope = function () {
      return pop.call(this).then(() => new GPUInternalError('the compiler gave up'));
    };
  };
  const { page } = await open(t, { init, playing: false, expected: /failed/ });
  assert.match(await failure(page), /cannot run the game \(the compiler gave up\)/);
});
