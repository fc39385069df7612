// The game in Firefox, whose WebGPU is not Chromium's.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openInFirefox } from './firefox.mjs';
import { assertDrawn, BUILD, host, PATIENCE_MS, QUICK } from './harness.mjs';

/** Runs in the page. */
async function postReports() {
  globalThis.watchStatus = true;
  const complaints = [];
  let releases = 0;
  console.warn = console.error = (text) => complaints.push(String(text));
  addEventListener('error', (event) => complaints.push(event.message));
  addEventListener('mouseup', () => releases++);
  for (;;) {
    const failure = document.querySelector('#overlay.failed')?.innerText;
    const isShown = document.querySelector('#overlay')?.checkVisibility({ visibilityProperty: true }) === false;
    await fetch('report', { method: 'POST', body: JSON.stringify({ ...globalThis.shell?.status, complaints, failure, isShown, releases }) });
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

test('Firefox draws and plays, and Shift with a right click opens no menu', async (t) => {
  const site = await host();
  t.after(site.close);
  const files = site.answer;
  const page = readFileSync(join(BUILD, 'index.html'), 'utf8').replace('<body>', `<body><script>(${postReports})()</script>`);
  let report = {};
  site.answer = async (request, response) => {
    if (request.url.includes('?')) return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    if (request.method === 'GET') return files(request, response);
    report = await json(request).catch(() => report);
    response.end();
  };
  const until = async (condition) => {
    for (const end = Date.now() + PATIENCE_MS; !condition(report); await sleep(20)) {
      assert.ok(!report.failure && Date.now() < end, `waiting for ${condition}: ${JSON.stringify(report)}`);
    }
    return report;
  };

  const { xdotool, screenshot } = await openInFirefox(t, `${site.url}?${QUICK}`);
  await until((status) => status.frames > 1 && status.isShown);
  await assertDrawn(screenshot);
  xdotool('mousemove 320 300 click 1');
  await until((status) => status.releases === 1);
  xdotool('keydown shift click 3 keyup shift');
  await until((status) => status.releases === 2);
  // An open menu would take the keys. On a slow machine the idle hero has died by now, and needs a new run first.
  xdotool('keydown Left');
  let restartedAt = 0;
  const moved = await until((status) => {
    if (status.menu === 'death' && Date.now() > restartedAt + 3000) {
      restartedAt = Date.now();
      xdotool('keyup Left key Return sleep 1 keydown Left');
    }
    return status.hero[0] < -1;
  });
  assert.equal(xdotool('search --onlyvisible --class firefox').split('\n').length, 1);
  assert.notEqual(moved.menu, 'pause');
  assert.deepEqual(moved.complaints.filter((text) => !text.includes('without sound')), []);
});
