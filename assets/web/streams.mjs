// @ts-check
// Sorts the bytes of a wasm module by kind, and puts them back. Opcodes, locals and constants each repeat in their own
// way, so apart they compress better than together. `tools/pack.mjs` splits, and puts this file in the page to join.

const [REST, OPCODE, LOCAL, OFFSET, CONSTANT, CALLEE, LABEL, WIDE, FLOAT, STREAMS] = Array(10).keys();
const CODE_SECTION = 10;

/**
 * Goes through a module, naming the stream of each byte. Both directions make the same choices from the same bytes, so
 * an instruction that this does not know costs only some compression.
 * @param {number} length @param {(stream: number) => number} move moves one byte, and returns it
 */
function walkWasm(length, move) {
  let at = 0;
  const byte = (/** @type {number} */ stream) => (at < length ? (at++, move(stream)) : 0);
  const bytes = (/** @type {number} */ stream, /** @type {number} */ count) => {
    while (count-- > 0 && at < length) byte(stream);
  };
  const number = (/** @type {number} */ stream) => {
    let value = 0;
    for (let scale = 1, next = 128; next > 127; scale *= 128) value += ((next = byte(stream)) & 127) * scale;
    return value;
  };
  const instruction = () => {
    const code = byte(OPCODE);
    if (code >= 0x20 && code <= 0x22) number(LOCAL);
    else if (code === 0x41) number(CONSTANT);
    else if (code >= 0x28 && code <= 0x3e) byte(OPCODE), number(OFFSET);
    else if (code === 0x10) number(CALLEE);
    else if (code === 0x0c || code === 0x0d) number(LABEL);
    else if (code === 0x0e) for (let labels = number(LABEL); labels >= 0 && at < length; labels--) number(LABEL);
    else if (code === 0x42) number(WIDE);
    else if (code === 0x43 || code === 0x44) bytes(FLOAT, code === 0x43 ? 4 : 8);
    else if (code === 0x11) number(OPCODE), number(OPCODE);
    else if (code === 0xfc) bytes(OPCODE, [2, 1][number(OPCODE) - 10] ?? 0);
    else if ((code >= 0x02 && code <= 0x04) || (code >= 0x23 && code <= 0x26)) number(OPCODE);
  };
  const functionBody = () => {
    const end = Math.min(number(REST) + at, length);
    for (let groups = number(OPCODE); groups > 0 && at < end; groups--) number(OPCODE), byte(OPCODE);
    while (at < end) instruction();
  };
  bytes(REST, 8);
  while (at < length) {
    const [section, size] = [byte(REST), number(REST)];
    if (section !== CODE_SECTION) bytes(REST, size);
    else for (let count = number(REST); count > 0 && at < length; count--) functionBody();
  }
}

/** The streams one after another, and where each starts. @param {Uint8Array} wasm */
export function splitStreams(wasm) {
  const [kinds, starts] = [new Uint8Array(wasm.length), Array(STREAMS).fill(0)];
  let at = 0;
  walkWasm(wasm.length, (stream) => ((kinds[at] = stream), wasm[at++]));
  const sorted = new Uint8Array(wasm.length);
  for (let stream = 0, end = 0; stream < STREAMS; stream++) {
    starts[stream] = end;
    for (at = 0; at < wasm.length; at++) if (kinds[at] === stream) sorted[end++] = wasm[at];
  }
  return { sorted, starts };
}

/** @param {Uint8Array} sorted @param {number[]} starts */
export function joinStreams(sorted, starts) {
  const [wasm, places] = [new Uint8Array(sorted.length), Uint32Array.from(starts)];
  let at = 0;
  walkWasm(sorted.length, (stream) => (wasm[at++] = sorted[places[stream]++]));
  return wasm;
}
