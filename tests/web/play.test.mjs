// The game played in Chromium by keys, fingers, a pad and dropped files.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { emulatePad, inProject, PHONE, usingChromium, watch } from './harness.mjs';

const open = usingChromium();

test('keys play through a boon and a death to a new run', async (t) => {
  const { page, until } = await open(t);
  await page.keyboard.down('ArrowRight');
  await until((status) => status.hero[0] > 0.1);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('Space');
  // On a busy machine the key is let go late, and the hero stops outside the chest's ring.
  const cleared = await until((status) => status.orcs.length === 0);
  if (cleared.hero[0] > 1.8) await page.keyboard.down('ArrowLeft');
  const offered = await until((status) => status.menu === 'boon');
  await page.keyboard.up('ArrowLeft');
  assert.equal(offered.offer.length, 3);
  await page.keyboard.up('Space');
  assert.equal((await until((status) => status.menu_ready)).room, 1);
  await page.keyboard.press('Digit2');
  await until((status) => status.room === 2);
  await until((status) => status.menu === 'death' && status.menu_ready);
  await page.keyboard.press('Enter');
  const fresh = await until((status) => status.room === 1);
  assert.deepEqual([fresh.hp, fresh.level, fresh.gold, fresh.orcs.length], [40, 1, 0, 5]);
});

test('one thumb steers while another attacks, a tap goes fullscreen, and leaving that pauses', async (t) => {
  const { page, context, until, status, playFor } = await open(t, PHONE);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [x, y] = (await status()).attack_button;
  const [thumb, finger] = [{ id: 1, x: 100, y: 540 }, { id: 2, x, y }];
  await touch('touchStart', { ...thumb, y: 600 });
  await touch('touchMove', thumb);
  await touch('touchStart', thumb, finger);
  const both = await until((status) => status.gold > 0 || status.orcs.some((orc) => orc[3] < 28));
  assert.ok(both.hero[1] < -2 && both.hero[0] === 0, `the hero is at ${both.hero}`);
  assert.equal(both.device, 'Touch');
  await touch('touchMove', { ...thumb, x: 200 }, finger);
  await until((status) => status.hero[0] > 0.5);
  await touch('touchEnd');
  assert.deepEqual((await playFor(0.3)).hero, (await playFor(0.3)).hero);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

  await page.touchscreen.tap(...(await status()).buttons[1]);
  await page.waitForFunction(() => document.fullscreenElement);
  assert.notEqual((await status()).menu, 'pause');
  await page.evaluate(() => document.exitFullscreen());
  await until((status) => status.menu === 'pause');
});

test('a pad plugged in mid-game moves, attacks, works the menu, and pauses when pulled out', async (t) => {
  const { page, until, playFor } = await open(t, { init: emulatePad });
  const change = async (edit, value) => {
    const polls = await page.evaluate(`(${edit})(${value}), pad.polls`);
    await page.waitForFunction((polls) => pad.polls > polls + 2, polls, { polling: 20 });
  };
  const hold = (button) => change((button) => (pad.buttons[button] = { pressed: true, value: 1 }), button);
  const release = (button) => change((button) => (pad.buttons[button] = { pressed: false, value: 0 }), button);
  const [SOUTH, START, UP] = [0, 9, 12];

  await change(() => (pad.connected = true));
  await change(() => (pad.axes[1] = 1));
  assert.equal((await until((status) => status.hero[1] > 1)).device, 'Pad');
  for (const tilt of [0.5, 0.22, 0.15]) await change((tilt) => (pad.axes[1] = tilt), tilt);
  const stopped = await playFor(0.1);
  assert.deepEqual((await playFor(0.2)).hero, stopped.hero);
  await hold(UP);
  await until((status, from) => status.hero[1] < from - 0.3, stopped.hero[1]);
  await release(UP);
  await hold(SOUTH);
  await until((status) => status.gold > 0 || status.orcs.some((orc) => orc[3] < 28));
  await release(SOUTH);

  await hold(START);
  await release(START);
  await until((status) => status.menu === 'pause' && status.idle);
  await hold(SOUTH);
  await until((status) => status.menu === null);
  await change(() => (pad.connected = false));
  await until((status) => status.menu === 'pause');
});

test('in a frame on another site, keys and the mouse reach the game and do not move the page', async (t) => {
  // Chromium keeps storage from another site's frame, which the game says.
  const { page, site } = await open(t, { playing: false, expected: /blocks this page's storage/ });
  await page.goto(site.url.replace('127.0.0.1', 'localhost').replace('games/delve/', 'portal'));
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  const { until } = watch(frame);
  await until((status) => status.frames > 1);
  await frame.evaluate(() => addEventListener('contextmenu', (event) => (globalThis.menuBlocked = event.defaultPrevented)));
  await page.mouse.click(250, 200, { button: 'right' });
  await page.mouse.wheel(0, 400);
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await page.keyboard.down('ArrowDown');
  await until((status) => status.hero[1] > 1);
  assert.deepEqual([await page.evaluate(() => scrollY), await frame.evaluate(() => menuBlocked)], [0, true]);
});

test('a dropped model plays the hero, then the enemy, and a damaged one is named', async (t) => {
  const { page, until, playFor } = await open(t, { expected: /cut short/ });
  const drop = (name, bytes) =>
    page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, bytes.toString('base64')]);
  const model = readFileSync(inProject('assets/models/chest.glb'));
  for (const [name, bytes, notice] of [
    ['mine.glb', model, 'mine.glb now plays the hero'],
    ['mine.glb', model, 'mine.glb now plays the enemy'],
    ['half.glb', model.subarray(0, 999), 'half.glb: it is cut short'],
  ]) {
    await drop(name, bytes);
    await until((status, notice) => status.notice?.includes(notice), notice);
  }
  await until((status) => status.menu === 'model' && status.menu_ready);
  await page.keyboard.press('Enter');
  await playFor(0.1);
});

test('a text box takes what is pasted, once, by the shortcut and by its Paste key', async (t) => {
  const { page, until, pick, press, notice } = await open(t, { permissions: ['clipboard-read', 'clipboard-write'], expected: /clipboard/ });
  const copy = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press('Escape');
  await pick('pause', 4);
  await pick('options', 0);
  await pick('Play', 3);
  await until((status) => status.menu === 'typing' && status.menu_ready);
  await page.evaluate(() => {
    const read = navigator.clipboard.readText.bind(navigator.clipboard);
    globalThis.reads = 0;
    navigator.clipboard.readText = () => (++reads === 1 ? Promise.reject() : read().finally(() => (globalThis.wasRead = true)));
  });
  await copy('Ada');
  await page.keyboard.press('Control+KeyV');
  await copy('Lee');
  // Shift with Insert asks just as the key on the screen does.
  await page.keyboard.press('Shift+Insert');
  await notice('would not let the game read the clipboard');
  await press('Shift+Insert');
  await until((status) => globalThis.wasRead && status.ready);
  await press('Enter');
  await page.waitForFunction(() => /player_name = "\w/.test(localStorage['ashen-delve/settings.toml']));
  assert.match(await page.evaluate(() => localStorage['ashen-delve/settings.toml']), /player_name = "AdaLee"/);
});

test('the mouse’s back button does not leave the page', async (t) => {
  const { page, context, playFor } = await open(t);
  await page.evaluate(() => addEventListener('mouseup', (event) => (globalThis.released = [event.button, event.defaultPrevented])));
  const mouse = await context.newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased']) await mouse.send('Input.dispatchMouseEvent', { type, x: 250, y: 200, button: 'back', clickCount: 1 });
  await playFor(0.1);
  assert.deepEqual(await page.evaluate(() => released), [3, true]);
});

test('a long press and a pinch neither open a menu nor zoom the page', async (t) => {
  const { page, context, playFor } = await open(t, PHONE);
  await page.evaluate(() => addEventListener('contextmenu', (event) => (globalThis.menuOpened ||= !event.defaultPrevented)));
  const touch = await context.newCDPSession(page);
  await touch.send('Input.synthesizeTapGesture', { x: 150, y: 400, duration: 1200, gestureSourceType: 'touch' });
  await touch.send('Input.synthesizePinchGesture', { x: 195, y: 400, scaleFactor: 2, gestureSourceType: 'touch' });
  await playFor(0.1);
  const after = await page.evaluate(() => [Boolean(globalThis.menuOpened), visualViewport.scale, scrollY, `${getSelection()}`]);
  assert.deepEqual(after, [false, 1, 0, '']);
});

test('after a long frame no overdue sound is played over other sound, however slow the speaker is', async (t) => {
  const init = () => {
    Object.defineProperty(AudioContext.prototype, 'outputLatency', { get: () => 30 });
    // The clock runs on while a buffer is mixed, so each is judged by the time that the game was last told.
    const clock = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'currentTime').get;
    let told = 0;
    Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get() { return (told = clock.call(this)); } });
    const start = AudioBufferSourceNode.prototype.start;
    globalThis.buffers = { heard: 0, late: 0, heardLate: 0 };
    AudioBufferSourceNode.prototype.start = function (when) {
      const samples = new Float32Array(this.buffer.length);
      this.buffer.copyFromChannel(samples, 0);
      const [isHeard, isLate] = [samples.some(Boolean), when < told - 1e-6];
      buffers.heard += isHeard;
      buffers.late += isLate;
      buffers.heardLate += isHeard && isLate;
      start.call(this, when);
    };
  };
  const { page } = await open(t, { init });
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => buffers.heard > 5);
  const before = await page.evaluate(() => {
    for (const end = performance.now() + 400; performance.now() < end; );
    return buffers;
  });
  await page.waitForFunction((before) => buffers.late > before.late && buffers.heard > before.heard + 5, before);
  assert.equal(await page.evaluate(() => buffers.heardLate), 0);
});

test('sound waits for the first key, and then runs, even if its code comes after that key', async (t) => {
  const init = () => {
    globalThis.speakers = [];
    globalThis.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        speakers.push(this);
      }
    };
  };
  for (const isLate of [false, true]) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const prepare = (site) => {
      const answer = site.answer;
      site.answer = (request, response) => (isLate && request.url.includes('-extras-') ? held : Promise.resolve()).then(() => answer(request, response));
    };
    const { page, until } = await open(t, { init, prepare });
    if (!isLate) await until((status) => status.frames > 20 && shell.hasPack('extras'));
    assert.equal(await page.evaluate(() => speakers.length), 0);
    await page.keyboard.press('Space');
    release();
    await page.waitForFunction(() => speakers.at(-1)?.state === 'running' && speakers.at(-1).currentTime > 0);
    await page.close();
  }
});
