// The Windows build under Wine, drawing through Vulkan.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkCorpus, eventually, GAME, newFolder, play, start, startDisplay } from './harness.mjs';

// Wine would otherwise offer to download .NET and a browser, and add to the desktop's menus.
const WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe=';
Object.assign(process.env, { WINEPREFIX: newFolder(), WINEDEBUG: '-all', WINEDLLOVERRIDES });
const WINE = ['wine', GAME];

/** Keeps Wine up for a test. It stays with the display that it began on, and would hold the pipes of a command that began it. */
function startWine(t, display) {
  const options = { env: { ...process.env, ...display }, stdio: 'ignore' };
  spawnSync('wineserver', ['-p'], options);
  spawnSync('wineboot', options);
  t.after(() => ['-k', '-w'].forEach((flag) => spawnSync('wineserver', [flag])));
}

async function startDesktop(t) {
  const display = await startDisplay(t);
  startWine(t, { DISPLAY: display.DISPLAY });
  const findWindow = () => eventually('a window', () => display.xdotool('search --onlyvisible --name ^Ashen.Delve$'));
  return { ...display, findWindow };
}

test('it asks Windows for no console', () => {
  const [program, WINDOWED] = [readFileSync(GAME), 2];
  assert.equal(program.readUInt16LE(program.readUInt32LE(0x3c) + 92), WINDOWED);
});

test('the corpus ends as it does on Linux', (t) => {
  startWine(t);
  checkCorpus(WINE);
});

test('an error is printed where there is somewhere to print it', (t) => {
  startWine(t);
  const { status, stderr } = spawnSync('wine', [GAME, '--mode', 'nowhere'], { encoding: 'utf8' });
  assert.match(stderr, /modes are: chamber/);
  assert.equal(status, 2);
});

test('started as from the desktop, it shows an error in a message box', async (t) => {
  const { DISPLAY, xdotool, findWindow } = await startDesktop(t);
  const launcher = start(t, ['wine', 'start', '/wait', '/unix', GAME, 'absent.delve'], { DISPLAY });
  xdotool(`windowfocus --sync ${await findWindow()} key Return`);
  await eventually('the end', () => launcher.exitCode !== null);
  assert.equal(launcher.exitCode, 1);
});

test('real keys move the hero, and closing the window saves the run', async (t) => {
  const { DISPLAY, xdotool, findWindow } = await startDesktop(t);
  // Wine 8's Direct3D 12 offers an adapter that gives no device.
  const game = play(t, WINE, { DISPLAY, WGPU_BACKEND: 'vulkan' });
  await game.until('play', (status) => status.t > 0.5);
  xdotool(`windowfocus --sync ${await findWindow()} keydown d`);
  await game.until('a run to the right', (status) => status.hero[0] > 1);
  xdotool('keyup d key alt+F4');
  assert.equal(await game.endsSaved(), 0);
});
