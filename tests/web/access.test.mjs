// What a screen reader gets from the page, and the plain typeface.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { QUICK, usingChromium } from './harness.mjs';

const open = usingChromium();

/** Waits until the newest line of a live region has these words. */
const hear = (page, region, words) =>
  page.waitForFunction(([region, words]) => document.querySelector(region).lastChild?.textContent.includes(words), [region, words]);

test('the Descent is spoken through the live regions, from its first page to its first turn', async (t) => {
  const { page, press } = await open(t, { query: `${QUICK}&mode=descent` });
  assert.equal(await page.getAttribute('canvas', 'role'), 'application');
  assert.equal(await page.getAttribute('#answers', 'aria-live'), 'assertive');
  await hear(page, '#answers', 'Choose a class. Warrior. 1 of 8.');
  for (const words of ['Choose a past.', 'Your fate.', 'Choose a view.', 'Floor 1, The Warren.']) {
    await press('Enter');
    await hear(page, '#answers', words);
  }
  await press('F2');
  await hear(page, '#answers', 'In view. Health ');
  await page.evaluate(() => shell.game.tell('<b>Markup</b> stays text.'));
  await hear(page, '#news', '<b>Markup</b> stays text.');
});

test('a screen reader can ask for buttons, and with them choose the plain typeface, which is fetched only then', async (t) => {
  const { page, press, until } = await open(t);
  // A reader activates an element without a pointer.
  const activate = async (name) => {
    await until((status) => status.ready);
    await page.locator('#buttons').getByRole('button', { name }).first().dispatchEvent('click');
  };
  await press('Escape');
  await hear(page, '#answers', 'Paused.');
  assert.equal(await page.locator('#buttons div').count(), 1);
  await activate('Offer the game');
  for (const [name, menu] of [['Options', 'options'], ['Accessibility', 'Accessibility']]) {
    await activate(name);
    await until((status, menu) => status.menu === menu, menu);
  }
  await hear(page, '#answers', 'Plain typeface, off.');
  assert.equal(await page.evaluate(() => shell.hasPack('plain')), false);
  await activate('Plain typeface');
  await hear(page, '#answers', 'Plain typeface, on.');
  await page.waitForFunction(() => shell.hasPack('plain'));
  const { frames } = await until(() => true);
  await press('Escape');
  await until((status, frames) => status.menu === 'options' && status.frames > frames && !status.lacks_letters, frames);
});
