// Usage: node tests/web/bench-first-frame.mjs [MEGABITS LATENCY_MS [MODE]]
// The time from opening the page to its first frame, on a first visit in Chromium over a throttled connection, after
// `./dev web --build`. It is 10 Mbit/s and 40 ms unless given. Set GPU=1 to use a real adapter.

import { host, launch, PATIENCE_MS } from './harness.mjs';

const [megabits = '10', latency = '40', mode = 'chamber'] = process.argv.slice(2);
if (!(+megabits > 0 && +latency >= 0)) {
  console.error('Usage: node tests/web/bench-first-frame.mjs [MEGABITS LATENCY_MS [MODE]]');
  process.exit(2);
}

/** Runs in the page before the shell does. */
function noteFirstFrame() {
  globalThis.firstFrame = new Promise((resolve, reject) => {
    new MutationObserver(() => {
      const overlay = document.querySelector('#overlay');
      if (overlay?.className === 'failed') reject(new Error(overlay.innerText));
      if (overlay?.className !== 'gone') return;
      const files = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
      resolve({
        bytes: files.reduce((sum, file) => sum + file.transferSize, 0),
        downloaded_ms: Math.round(Math.max(...files.map((file) => file.responseEnd))),
        first_frame_ms: Math.round(performance.now()),
      });
    }).observe(document, { subtree: true, attributeFilter: ['class'] });
  });
}

const [site, browser] = [await host(), await launch(process.env.GPU ? ['--enable-unsafe-webgpu', '--enable-gpu'] : undefined)];
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const [network, throughput] = [await page.context().newCDPSession(page), (+megabits * 1e6) / 8];
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', { offline: false, latency: +latency, downloadThroughput: throughput, uploadThroughput: throughput });
  await page.addInitScript(noteFirstFrame);
  await page.goto(`${site.url}?mode=${mode}&seed=1`, { timeout: PATIENCE_MS });
  console.log(JSON.stringify({ mode, megabits: +megabits, latency_ms: +latency, ...(await page.evaluate(() => firstFrame)) }));
} finally {
  await browser.close();
  site.close();
}
