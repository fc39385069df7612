// Usage: node tests/web/bench-crowd.mjs MODEL.glb CLIP SCALE COUNT FRAMES [SHOT.png]
// `bench crowd` in Chromium at 960×540, after `./dev web --build`. Set GPU=1 to use a real adapter.

import { readFileSync } from 'node:fs';
import { host, launch } from './harness.mjs';

const [model, clip, scale, count, frames, shot] = process.argv.slice(2);
if (!frames) {
  console.error('Usage: node tests/web/bench-crowd.mjs MODEL.glb CLIP SCALE COUNT FRAMES [SHOT.png]');
  process.exit(2);
}
const bytes = readFileSync(model).toString('base64');
const [site, browser] = [await host(), await launch(process.env.GPU ? ['--enable-unsafe-webgpu', '--enable-gpu'] : undefined)];
try {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.addInitScript(() => (globalThis.withoutPlaying = true));
  await page.goto(site.url);
  await page.waitForFunction(() => globalThis.shell?.game);
  const run = ([bytes, ...numbers]) => {
    document.querySelector('#overlay').remove();
    Object.assign(shell.canvas(), { width: innerWidth, height: innerHeight });
    const model = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
    return shell.game.benchCrowd(model, ...numbers, () => new Promise(requestAnimationFrame));
  };
  console.log(await page.evaluate(run, [bytes, +clip, +scale, +count, +frames]));
  if (shot) await page.screenshot({ path: shot, timeout: 120_000 });
} finally {
  await browser.close();
  site.close();
}
