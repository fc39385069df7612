// Runs another platform's build of the game, which `ASHEN_DELVE` names.

import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const GAME = process.env.ASHEN_DELVE;
export const CORPUS = fileURLToPath(new URL('../corpus/rules-1', import.meta.url));
// Only a bound on a hang: every wait is for something to happen.
const PATIENCE_MS = 600_000;

// No test may open a window on the desktop of whoever runs it.
delete process.env.DISPLAY;
delete process.env.WAYLAND_DISPLAY;

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What `look` returns, once that is something. */
export async function eventually(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = look();
    if (found) return found;
  }
  assert.fail(`${what} never came`);
}

/** Starts a program that ends with the test. */
export function start(t, [program, ...words], env = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  t.after(() => child.kill());
  return child;
}

/** An X server of the test's own. */
export async function startDisplay(t) {
  const server = start(t, 'Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset'.split(' '));
  const DISPLAY = `:${(await once(createInterface(server.stdout), 'line'))[0]}`;
  const xdotool = (line) => spawnSync('xdotool', line.split(' '), { env: { ...process.env, DISPLAY } }).stdout.toString().trim();
  return { DISPLAY, xdotool };
}

/** The lines of JSON that a command prints. */
export const printed = ([program, ...words], options) =>
  execFileSync(program, words, { stdio: 'pipe', ...options }).toString().trim().split('\n').map((line) => JSON.parse(line));

/** Plays in a window, with a new home folder, and follows the game's status and log. */
export function play(t, command, env) {
  const home = newFolder();
  const words = [...command, ...'--seed 1 --quality low --render-scale 0.25'.split(' ')];
  const child = start(t, words, { ASHEN_DELVE_HOME: home, RUST_LOG: 'status=trace,ashen_delve=debug', ...env });
  const game = { child, home, said: '', status: null, hasEnded: false };
  createInterface(child.stderr).on('line', (line) => (line.startsWith('{') ? (game.status = JSON.parse(line)) : (game.said += `${line}\n`)));
  child.on('close', () => (game.hasEnded = true));
  game.until = (what, happened) =>
    eventually(what, () => {
      assert.ok(!game.hasEnded, `it ended before ${what}:\n${game.said}`);
      return game.status && happened(game.status) && game.status;
    });
  /** Its exit status, once it has ended and saved the run as it last showed it. */
  game.endsSaved = async () => {
    await eventually('the end', () => game.hasEnded);
    assert.doesNotMatch(game.said, /GPU error|panicked/);
    const saved = printed([...command, 'saves', home]).find((file) => file.kind === 'suspended');
    assert.equal(saved?.hash, game.status.hash, game.said);
    return child.exitCode;
  };
  return game;
}

/** Every replay ends as the release said, and every file of a released home folder opens. */
export function checkCorpus(command) {
  const released = Object.entries(JSON.parse(readFileSync(join(CORPUS, 'summaries.json'), 'utf8')));
  assert.ok(released.length > 30);
  for (const [name, expected] of released) {
    const [summary] = printed([...command, 'verify', name], { cwd: CORPUS });
    assert.deepEqual(summary, { ...summary, ...expected }, name);
  }
  const kinds = printed([...command, 'saves', 'home'], { cwd: CORPUS }).map((file) => file.kind);
  assert.equal(kinds.filter((kind) => kind === 'suspended').length, 3);
}
