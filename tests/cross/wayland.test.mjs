// The Linux build as a client of weston, with no X server in its sight.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually, GAME, newFolder, play, start, startDisplay } from './harness.mjs';

/** Headless weston has no keyboard, so given a `display` it is a window of that X server instead. */
async function playInWeston(t, display) {
  const [backend, env] = display ? ['x11', { DISPLAY: display.DISPLAY }] : ['headless'];
  const wayland = { XDG_RUNTIME_DIR: newFolder(), WAYLAND_DISPLAY: 'weston' };
  const flags = '--socket=weston --no-config --use-pixman --idle-time=0 --width=1400 --height=900'.split(' ');
  const weston = start(t, ['weston', `--backend=${backend}-backend.so`, ...flags], { XDG_RUNTIME_DIR: wayland.XDG_RUNTIME_DIR, ...env });
  await eventually('weston', () => existsSync(join(wayland.XDG_RUNTIME_DIR, 'weston')));
  display?.xdotool('search --sync --onlyvisible --class weston windowfocus --sync');
  const game = play(t, [GAME], wayland);
  await game.until('play', (status) => status.t > 0.5);
  return { weston, game };
}

test('it plays with no keyboard or pointer attached, and a signal saves the run', async (t) => {
  const { game } = await playInWeston(t);
  game.child.kill('SIGTERM');
  assert.equal(await game.endsSaved(), 0);
});

test('the run is saved when the compositor goes away', async (t) => {
  const { weston, game } = await playInWeston(t);
  weston.kill();
  assert.equal(await game.endsSaved(), 1);
});

test('real keys move the hero, and a minimised window is hidden and paused until it returns', async (t) => {
  const display = await startDisplay(t);
  const [{ game }, { xdotool }] = [await playInWeston(t, display), display];
  xdotool('keydown d');
  const { attack_button: before } = await game.until('a run to the right', (status) => status.hero[0] > 1);
  // Maximised, the window has its title bar's buttons in a known place.
  xdotool('keyup d key super+shift+m');
  await game.until('a new size', (status) => `${status.attack_button}` !== `${before}`);
  xdotool('mousemove 1308 49 click 1');
  await game.until('its hiding', () => game.said.includes('the window is hidden'));
  xdotool('key super+Tab');
  await game.until('its return', (status) => game.said.includes('the window is shown') && status.menu === 'pause');
});
