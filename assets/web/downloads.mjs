// @ts-check
// Downloads that know their size and never wait for ever. `tools/pack.mjs` puts this file in the page.

// A download that gets no bytes for this long has stalled.
const STALL_MS = 15_000;
const STALLED = 'the connection stalled';

/**
 * @param {Response} response @param {number} mostBytes @param {string} overflow what to say if there are more
 * @param {(received: number) => void} [progress]
 */
export async function readBody(response, mostBytes, overflow, progress) {
  const bytes = new Uint8Array(mostBytes);
  const reader = response.body?.getReader();
  let received = 0;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    if (received + chunk.value.length > mostBytes) {
      reader?.cancel();
      throw new RangeError(overflow);
    }
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    progress?.(received);
  }
  return bytes.subarray(0, received);
}

/**
 * The size is known from the build, so progress is true whether or not the host compresses.
 * @param {{ file: string, bytes: number }} wanted @param {(share: number) => void} progress
 */
export async function download(wanted, progress) {
  const stall = new AbortController();
  let timer = 0;
  const advance = (/** @type {number} */ received) => {
    progress(received / wanted.bytes);
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  advance(0);
  try {
    const response = await fetch(wanted.file, { signal: stall.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = await readBody(response, wanted.bytes, 'the server sent the wrong file', advance);
    if (bytes.length < wanted.bytes) throw new Error('it was cut short');
    return bytes;
  } catch (error) {
    throw stall.signal.aborted ? new Error(STALLED) : error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An import tells nothing of its progress, so it counts as stalled if it is long after its far larger wasm.
 * @param {Promise<any>} script @param {Promise<Uint8Array>} wasm
 */
export async function awaitProgram(script, wasm) {
  let timer = 0;
  const stall = wasm.then(() => new Promise((_, reject) => (timer = setTimeout(reject, STALL_MS, new Error(STALLED)))));
  try {
    return await Promise.all([Promise.race([script, stall]), wasm]);
  } finally {
    clearTimeout(timer);
  }
}

export const causeOf = (/** @type {any} */ error) => (error instanceof TypeError ? 'the connection failed' : error.message);
