// The Linux build for 64-bit ARM, under qemu-user.

import { test } from 'node:test';
import { checkCorpus, GAME } from './harness.mjs';

test('the corpus ends as it does on x86-64', () => checkCorpus(['qemu-aarch64', GAME]));
