// Every model that the generator writes passes Khronos's own validator.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { inProject } from './harness.mjs';

test('assets/models is valid glTF', async () => {
  const names = readdirSync(inProject('assets/models'), { recursive: true }).filter((name) => name.endsWith('.glb'));
  assert.ok(names.includes('ranger.glb'));
  for (const name of names) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(inProject(`assets/models/${name}`))));
    assert.deepEqual(issues.messages.filter((message) => message.severity <= 1), [], name);
  }
});
