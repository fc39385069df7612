// Usage: ASHEN_DELVE=target/release/ashen-delve node tests/web/bench-submissions.mjs [SERVE FLAGS]
// Times the server from the first submission to the last answer, with bots' runs from 50 clients.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { native, serve } from './harness.mjs';

const CLIENTS = 50;
const day = new Date().toISOString().slice(0, 10);

for (const [mode, bot, runs] of [['chamber', 'novice', 2000], ['chamber', 'skilled', 200], ['sorrow', 'skilled', 20], ['descent', 'skilled', 50]]) {
  const { url, folder, close } = await serve('--submissions-a-minute', '1000000', ...process.argv.slice(2));
  const summaries = native('sim', '--mode', mode, '--daily', day, '--bot', bot, '--runs', `${runs}`, '--record', join(folder, 'run.delve'));
  const replays = readdirSync(folder).filter((name) => name.endsWith('.delve')).map((name) => readFileSync(join(folder, name), 'base64'));
  const waiting = replays.entries();
  const began = performance.now();
  await Promise.all(Array.from({ length: CLIENTS }, async () => {
    for (const [player, replay] of waiting) {
      const request = { method: 'POST', headers: { authorization: `Bearer ${`${player}`.padStart(32, '0')}` }, body: JSON.stringify({ name: 'Bot', replay }) };
      const response = await fetch(`${url}api/v1/boards/${mode}/${day}?rules=${summaries[0].rules}`, request);
      // A few attempts come out the same, and are refused only after they have been verified.
      assert.ok([201, 409].includes(response.status), await response.text());
    }
  }));
  const a_second = runs / ((performance.now() - began) / 1000);
  const game_minutes = summaries.reduce((sum, run) => sum + run.seconds, 0) / runs / 60;
  console.log(JSON.stringify({ mode, bot, runs, game_minutes, a_second }));
  await close();
}
