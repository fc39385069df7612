// Opens a page in Firefox on a screen of its own, with a real keyboard and mouse. Playwright cannot drive a stock
// Firefox, so the page posts what a test wants to know.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** @param {string} port the test's own host, which as the proxy refuses whatever is meant for another */
const preferences = (port) => ({
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': Number(port),
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  // A death asks for lasting storage, and Firefox's question about that is a window, like the menu that a test looks for.
  'dom.storageManager.prompt.testing': true,
  'dom.storageManager.prompt.testing.allow': true,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'termsofuse.bypassNotification': true,
});

async function end(child) {
  if (child.kill()) await once(child, 'exit');
}

export async function openInFirefox(t, url) {
  const home = mkdtempSync(join(tmpdir(), 'ashen-delve-'));
  const lines = Object.entries(preferences(new URL(url).port)).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`);
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const env = { ...process.env, DISPLAY: `:${display}`, HOME: home, MOZ_ENABLE_WAYLAND: '0', MOZ_CRASHREPORTER_DISABLE: '1' };
  const words = ['--no-remote', '--profile', home, '--width', '640', '--height', '480', url];
  const firefox = spawn(process.env.FIREFOX ?? 'firefox-esr', words, { env, stdio: 'ignore' });
  t.after(async () => {
    await end(firefox);
    await end(screen);
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  await once(firefox, 'spawn');
  return {
    xdotool: (line) => execFileSync('xdotool', line.split(' '), { env }).toString().trim(),
    screenshot: () => execFileSync('import', ['-silent', '-window', 'root', 'png:-'], { env }),
  };
}
