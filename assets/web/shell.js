// @ts-check
// The page around the game: it downloads the wasm, explains failures, and answers what the game asks of the
// page in `src/platform/web`. `tools/pack.mjs` fills in BUILD and puts this file inside `index.html`.

/** @typedef {{ file: string, bytes: number }} Download */
/** @type {{ script: string, wasm: Download & { starts: number[] }, decoders: Download & { script: string }, packs: Record<string, Download & { places: Record<string, number[]> }> }} */
const BUILD = JSON.parse('{/* build */}');
// Any other key may be bound in the game.
const BROWSER_KEYS = /^(F5|F6|F12)$/;
// What `src/launch/web/address.rs` reads.
const PARAMETERS = ['mode', 'seed', 'rules', 'daily', 'quality', 'render-scale', 'bot', 'at', 'room'];
// A download that nobody waits for is tried again after this, and then after twice as long each time, up to the most.
const [RETRY_MS, MOST_RETRY_MS] = [2000, 30_000];
// A visit this long has progress worth keeping, even if no run has ended.
const LONG_VISIT_MS = 180_000;
const STORAGE_WARNED = 'ashen-delve/storage-warned';
const OFFERS_BUTTONS = 'ashen-delve-offers-buttons';
// Older lines of a live region are dropped, long after they have been read.
const LINES_KEPT = 20;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {<T extends HTMLElement>(selector: string) => T} */
const find = (selector) => /** @type {any} */ (document.querySelector(selector));
/** @type {HTMLCanvasElement} */
const canvas = find('canvas');
const overlay = find('#overlay');
/** @type {HTMLInputElement} */
const picker = find('input');
/* downloads.mjs */
/* streams.mjs */
/** What the first part of the wasm exports, which the later parts import. @type {any} */
let firstPart = null;
/** As the game's own limit is. */
const MAX_MOD_ENTRIES = 5000;
const insets = getComputedStyle(find('#insets'));

/** @param {string} title @param {string} advice @param {string[]} suspects parameters to offer to play without */
function showFailure(title, advice, suspects = []) {
  find('h1').textContent = title;
  find('p').textContent = advice;
  overlay.className = 'failed';
  const address = new URL(location.href);
  const present = suspects.filter((key) => address.searchParams.has(key));
  for (const key of present) address.searchParams.delete(key);
  Object.assign(find('#play'), {
    hidden: present.length === 0,
    textContent: present.length === 1 ? `Play without ${present[0]}` : 'Play without the link’s options',
    onclick: () => location.replace(address),
  });
  find('#retry').onclick = () => location.reload();
  find('#retry').focus();
}

const sentence = (/** @type {string} */ why) => `${why[0].toUpperCase()}${why.slice(1)}.`;

/** Those that have arrived. @type {Map<string, Uint8Array>} */
const packs = new Map();
/** A mode may be chosen again while its download goes on. */
const packsOnTheWay = new Map();
/** Those whose progress is shown. */
const awaitedPacks = new Set();
/** The decoders of compressed models: once they are asked for, and once they have arrived. @type {any} */
const decoders = { coming: null, module: null, tries: 0 };
/** The last press was a shortcut, for which the browser sends the page a `paste` event by itself. */
let wasShortcut = false;
let noteFirstFrame = () => {};
/** Until then the game would not hear of what the player opens. @type {Promise<void>} */
const firstFrame = new Promise((resolve) => (noteFirstFrame = resolve));
let hasAskedToKeepStorage = false;
/** What `measure` would give, for the instant that `dodgeFirefoxMenu` has the page hidden. @type {Float32Array | null} */
let heldMeasure = null;

/** A phone's screen reader keeps every touch for itself, and so needs real buttons. Nobody else has them. */
const reader = { wantsButtons: false, pressed: /** @type {number | undefined} */ (undefined) };

const shell = {
  canvas: () => canvas,
  measure() {
    if (heldMeasure) return heldMeasure;
    const { width, height } = canvas.getBoundingClientRect();
    const sides = [insets.paddingLeft, insets.paddingTop, insets.paddingRight, insets.paddingBottom];
    return Float32Array.of(width, height, devicePixelRatio, ...sides.map(parseFloat));
  },
  isHandheld: () => matchMedia('(pointer: coarse)').matches,
  canFullscreen: () => Boolean(document.fullscreenEnabled),
  toggleFullscreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  },
  isFullscreen: () => Boolean(document.fullscreenElement),
  prefersReducedMotion: () => reducedMotion.matches,
  /** So that a reload returns to the player's own run. */
  forgetAddress() {
    const address = new URL(location.href);
    address.hash = '';
    for (const key of ['mode', 'seed', 'daily', 'bot']) address.searchParams.delete(key);
    try {
      history.replaceState(null, '', address);
    } catch {
      // A sandboxed frame has no address of its own to change.
    }
  },
  /** @param {string} fragment */
  async copyLink(fragment) {
    const link = location.href.replace(/[?#].*/, '') + fragment;
    try {
      await navigator.clipboard.writeText(link);
      shell.game.tell(`Copied a link of ${link.length} characters.`);
    } catch {
      // A frame, or a press on a pad, may not be allowed the clipboard.
      shell.download('link.txt', new TextEncoder().encode(link));
      shell.game.tell('The browser would not copy the link, so it is downloading as link.txt.');
    }
  },
  /** @param {string} text */
  async copyText(text) {
    try {
      await navigator.clipboard.writeText(text);
      shell.game.tell(`Copied ${text}.`);
    } catch {
      shell.game.warn(`the browser would not copy ${text}`);
    }
  },
  async readClipboard() {
    if (wasShortcut) return '';
    try {
      return await navigator.clipboard.readText();
    } catch {
      throw 'the browser would not let the game read the clipboard; allow it, or paste with the keyboard';
    }
  },
  /** @param {string} name @param {Uint8Array} bytes */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickFile() {
    // Or the same file twice would be no change.
    picker.value = '';
    if (navigator.userActivation?.isActive !== false) picker.click();
    else shell.game.tell('The browser opens files only after a click, a tap or a key.');
  },
  /** @param {string} pack */
  hasPack: (pack) => packs.has(pack),
  /** @param {string} pack @param {string} name */
  packedFile: (pack, name) => packs.get(pack)?.subarray(...(BUILD.packs[pack].places[name] ?? [0, 0])),
  /** A game that is drawing says itself what it waits for, and is not covered. @param {string} pack */
  async fetchPack(pack) {
    if (packs.has(pack)) return;
    awaitedPacks.add(pack);
    find('#pack').hidden = false;
    try {
      await obtainPack(pack);
    } catch (error) {
      throw causeOf(error);
    } finally {
      awaitedPacks.delete(pack);
      find('#pack').hidden = awaitedPacks.size === 0;
    }
  },
  async fetchDecoders() {
    try {
      decoders.module = await (decoders.coming ??= downloadDecoders());
    } catch (error) {
      decoders.coming = null;
      throw causeOf(error);
    }
  },
  /** @param {Uint8Array} job @param {Uint8Array} bytes */
  decode(job, bytes) {
    try {
      return decoders.module.decode(job, bytes);
    } catch (error) {
      if (typeof error === 'string') throw error;
      // A trap leaves their memory in no known state, so the next file gets new ones.
      decoders.coming = null;
      throw 'its decoder gave up';
    }
  },
  /**
   * Safari clears a site's storage after a week away, and any browser may when short of room. Firefox asks the
   * player, so this waits until there is something to lose.
   * @param {boolean} hasEndedARun
   */
  async keepStorage(hasEndedARun) {
    if (hasAskedToKeepStorage || !(hasEndedARun || performance.now() > LONG_VISIT_MS)) return;
    hasAskedToKeepStorage = true;
    if ((await navigator.storage?.persist?.().catch(() => false)) || STORAGE_WARNED in localStorage) return;
    shell.game.warn('this browser may clear your progress while you are away; to keep a copy, export your profile in Options');
    try {
      localStorage.setItem(STORAGE_WARNED, '');
    } catch {
      // With storage full, the next visit warns again.
    }
  },
  /** The leaderboard that this page's host names, if any. */
  hostsServer() {
    const named = find('meta[name="ashen-delve-server"]')?.getAttribute('content')?.trim();
    try {
      return named ? new URL(named, location.href).href : undefined;
    } catch {
      return void console.warn(`The page names the server ${named}, which is not an address.`);
    }
  },
  /**
   * @param {string} url @param {string | undefined} token @param {string | undefined} body
   * @param {number} patience @param {number} mostBytes
   */
  async call(url, token, body, patience, mostBytes) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(body && { 'content-type': 'application/json' }) };
    const signal = AbortSignal.timeout(patience);
    try {
      // A redirect could lead to a server that nobody named.
      const response = await fetch(url, { method: body ? 'POST' : 'GET', headers, body, signal, redirect: 'error', credentials: 'omit' });
      return [response.status, await readBody(response, mostBytes, 'the server’s answer was too large')];
    } catch (error) {
      if (error instanceof RangeError) throw error.message;
      throw signal.aborted ? 'the server took too long' : 'the server cannot be reached';
    }
  },
  /** Each line is a new element, so that the same words twice are read twice. @param {string} text @param {boolean} interrupts */
  speak(text, interrupts) {
    const region = find(interrupts ? '#answers' : '#news');
    region.append(Object.assign(document.createElement('div'), { textContent: text }));
    if (region.children.length > LINES_KEPT) region.children[0].remove();
  },
  wantsButtons: () => reader.wantsButtons,
  /** The elements are kept, so that a reader keeps its place. @param {string} lines @param {Float32Array} areas */
  showButtons(lines, areas) {
    if (!reader.wantsButtons) return;
    const [list, names] = [find('#buttons'), lines.split('\n').slice(0, -1)];
    while (list.children.length > names.length) list.lastElementChild?.remove();
    names.forEach((name, place) => {
      const button = /** @type {HTMLElement} */ (list.children[place] ?? list.appendChild(document.createElement('div')));
      button.setAttribute('role', 'button');
      const [left, top, right, bottom] = [...areas.subarray(4 * place, 4 * place + 4)].map((share) => 100 * share);
      button.style.cssText = `left: ${left}%; top: ${top}%; width: ${right - left}%; height: ${bottom - top}%`;
      if (button.textContent !== name) button.textContent = name;
      button.onclick = () => (reader.pressed = place);
    });
  },
  takePress() {
    const { pressed } = reader;
    reader.pressed = undefined;
    return pressed;
  },
  ready() {
    shell.hasDrawn = true;
    noteFirstFrame();
    overlay.className = 'gone';
    canvas.focus({ preventScroll: true });
    fetchAhead('extras', 'the sound did not download', 'it begins when it does').then(keepForOffline);
    readKeyboardLayout();
    addEventListener('focus', readKeyboardLayout);
  },
  /** @param {string} why */
  fail: (why) => showFailure('The way is barred', sentence(why), shell.hasDrawn ? [] : PARAMETERS),
  /** Trying the same address again would be no use. @param {string} why @param {string} key */
  refuseAddress(why, key) {
    showFailure('The way is barred', sentence(why), [key]);
    find('#retry').hidden = true;
    find('#play').focus();
  },
  hasDrawn: false,
  // Tests set `watchStatus`, then read `status` and call into `game`.
  wantsStatus: () => 'watchStatus' in globalThis,
  /** @param {string} json */
  setStatus: (json) => (shell.status = JSON.parse(json)),
  status: null,
  /** @type {any} */
  game: null,
};
Object.assign(globalThis, { shell });

/** What is missing and what to try, or null if WebGPU is there. */
async function webGpuFault() {
  const gpu = /** @type {any} */ (navigator).gpu;
  if (!gpu && !isSecureContext) return 'Browsers offer WebGPU only to secure pages. Open this one over https, or from localhost.';
  if (!gpu) return 'This browser has no WebGPU. Update it, or open this page in a current Chrome, Edge, Safari or Firefox.';
  for (const powerPreference of ['high-performance', 'low-power']) {
    if (await gpu.requestAdapter({ powerPreference }).catch(() => null)) return null;
  }
  return 'WebGPU found no graphics adapter. Turn on graphics acceleration in the browser’s settings, or update the graphics driver.';
}

/** wgpu panics on an internal error, as a driver's refusal of a shader is, and the message would be lost. */
function passOnInternalGpuErrors() {
  const { GPUDevice, GPUValidationError, GPUOutOfMemoryError } = /** @type {any} */ (globalThis);
  const pop = GPUDevice.prototype.popErrorScope;
  GPUDevice.prototype.popErrorScope = async function () {
    const error = await pop.call(this);
    const isKnown = !error || error instanceof GPUValidationError || error instanceof GPUOutOfMemoryError;
    return isKnown ? error : new GPUValidationError(error.message);
  };
}

/** @param {number} share */
function showProgress(share) {
  for (const bar of document.querySelectorAll('progress')) bar.value = share;
}

/** However often it is asked for, a pack downloads once. @param {string} pack */
function obtainPack(pack) {
  if (!packs.has(pack) && !packsOnTheWay.has(pack)) packsOnTheWay.set(pack, downloadPack(pack).finally(() => packsOnTheWay.delete(pack)));
  return packsOnTheWay.get(pack);
}

/** A pack may hold a later part of the wasm, and may have another that follows it. @param {string} pack */
async function downloadPack(pack) {
  const bytes = await download(BUILD.packs[pack], (share) => awaitedPacks.has(pack) && showProgress(share));
  const { code } = BUILD.packs[pack].places;
  if (code) {
    await WebAssembly.instantiate(bytes.subarray(...code), { first: firstPart });
    shell.game.noteCode(pack);
  }
  packs.set(pack, bytes);
  if (BUILD.packs[`${pack}-rest`]) fetchAhead(`${pack}-rest`, 'some creatures did not download', 'others stand in until they do');
}

/** Tries until it comes, and warns once. @param {string} pack @param {string} loss @param {string} meanwhile */
async function fetchAhead(pack, loss, meanwhile) {
  for (let pause = RETRY_MS, hasWarned = false; ; pause = Math.min(2 * pause, MOST_RETRY_MS)) {
    try {
      return await obtainPack(pack);
    } catch (error) {
      if (shell.hasDrawn && !hasWarned) shell.game.warn(`${loss}: ${causeOf(error)}; ${meanwhile}`);
      hasWarned = shell.hasDrawn;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

async function downloadDecoders() {
  shell.game.tell('Downloading the decoders of compressed models…');
  // A browser keeps one module for each address, even one that failed.
  const script = import(`./${BUILD.decoders.script}#${decoders.tries++}`);
  const [module, wasm] = await awaitProgram(script, download(BUILD.decoders, () => {}));
  await module.default({ module_or_path: wasm });
  return module;
}

/** What the player opens may be a mod, which is checked against tables in the extras. The game says if they are missing. */
const extras = () => firstFrame.then(() => shell.fetchPack('extras')).catch(() => {});

/** Only once the game is playable, so that it takes nothing from the first download. */
async function keepForOffline() {
  try {
    const { serviceWorker } = navigator;
    // The worker deletes no older build until it knows that no page is playing one.
    const files = [BUILD.script, ...Object.values(BUILD.packs).map((pack) => pack.file)];
    serviceWorker.oncontrollerchange = () => serviceWorker.controller?.postMessage(files);
    serviceWorker.controller?.postMessage(files);
    await serviceWorker.register('service-worker.js');
  } catch {
    // A sandboxed frame or a private window: the game still plays online.
  }
}

/**
 * With Shift, which is the dash, Firefox opens its menu on a right click without asking the page. It opens none where
 * the click finds no element, so the page is hidden until just before it is next painted. The other way, pointer lock,
 * would take away the cursor that aims.
 * @param {MouseEvent} event
 */
function dodgeFirefoxMenu(event) {
  if (event.button !== 2 || !event.shiftKey || event.target !== canvas || heldMeasure) return;
  const page = document.documentElement;
  // Or a press on nothing would take the focus from the canvas.
  event.preventDefault();
  heldMeasure = shell.measure();
  page.style.display = 'none';
  // Asking for a size makes the change count now.
  page.getBoundingClientRect();
  requestAnimationFrame(() => {
    page.style.display = '';
    heldMeasure = null;
  });
}

function blockBrowserGestures() {
  // The menu comes with the press, or on Windows with the release.
  if ('mozInnerScreenX' in window) for (const kind of ['mousedown', 'mouseup']) addEventListener(kind, dodgeFirefoxMenu);
  const block = (/** @type {Event} */ event) => event.preventDefault();
  for (const kind of ['contextmenu', 'wheel', 'touchmove', 'gesturestart', 'dblclick', 'dragover', 'drop']) {
    addEventListener(kind, block, { passive: false });
  }
  // The side buttons can be bound, and would go back or forward a page.
  for (const kind of /** @type {const} */ (['mousedown', 'mouseup'])) canvas.addEventListener(kind, (event) => event.button > 2 && block(event));
  canvas.addEventListener('touchstart', block, { passive: false });
  canvas.addEventListener('pointerdown', () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener('keydown', (event) => {
    if (!BROWSER_KEYS.test(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey) block(event);
  });
  // A frame that is given the focus gets it on its body, where the game would not hear keys.
  addEventListener('focus', () => overlay.className === 'gone' && canvas.focus({ preventScroll: true }));
}

/** Only Chromium tells, and not to a frame. Elsewhere the game learns from the keys that are pressed. */
async function readKeyboardLayout() {
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => null);
  for (const [place, typed] of layout ?? []) shell.game.learnKey(place, typed);
}

/** The choice lasts as long as the tab. */
function offerButtons() {
  const accept = () => {
    reader.wantsButtons = true;
    find('#buttons').replaceChildren();
    sessionStorage.setItem(OFFERS_BUTTONS, '');
  };
  const withStorage = (/** @type {() => unknown} */ act) => {
    try {
      act();
    } catch {
      // A sandboxed frame has no storage.
    }
  };
  find('#buttons').onmousedown = (event) => event.preventDefault();
  find('#buttons div').onclick = () => withStorage(accept);
  withStorage(() => OFFERS_BUTTONS in sessionStorage && accept());
}

function listenForPaste() {
  addEventListener('keydown', (event) => (wasShortcut = (event.ctrlKey || event.metaKey) && !event.altKey), { capture: true });
  addEventListener('pointerdown', () => (wasShortcut = false), { capture: true });
  addEventListener('paste', async (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (shell.game.isLink(text)) await extras();
    shell.game.paste(text);
  });
}

/** A `.gltf` needs its `.bin` and pictures along with it. @param {FileList | null | undefined} list */
async function openFiles(list) {
  const files = [...(list ?? [])];
  const tables = files.find((file) => /\.toml(\.txt)?$/i.test(file.name));
  if (tables) return openMod(tables.name, async () => files.map((file) => [file.name, file]));
  const lead = files.find((file) => /\.(glb|gltf|vrm)$/i.test(file.name)) ?? files[0];
  if (!lead) return;
  await firstFrame;
  const fault = shell.game.sizeFault(files.reduce((sum, file) => sum + file.size, 0));
  if (fault) return shell.game.refuseDrop(lead.name, fault);
  const contents = new Map();
  try {
    for (const file of files) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch {
    return shell.game.refuseDrop(lead.name, 'it cannot be read');
  }
  await extras();
  shell.game.openFiles(lead.name, contents);
}

/** @param {DragEvent} event */
function openDrop(event) {
  // The entries can be had only during the event.
  const folder = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
  if (folder) openMod(folder.name, () => filesIn(/** @type {FileSystemDirectoryEntry} */ (folder)));
  else openFiles(event.dataTransfer?.files);
}

/** Those that a mod can use, by their paths within it. @param {FileSystemDirectoryEntry} top */
async function filesIn(top) {
  const answer = (/** @type {Function} */ ask) => new Promise((resolve, reject) => ask(resolve, reject));
  const [found, readers] = [/** @type {[string, File][]} */ ([]), [top.createReader()]];
  for (let seen = 0; readers.length; ) {
    const entries = await answer(readers[0].readEntries.bind(readers[0]));
    if (!entries.length) readers.shift();
    if ((seen += entries.length) > MAX_MOD_ENTRIES) throw new RangeError(`it holds over ${MAX_MOD_ENTRIES} files and folders`);
    for (const entry of entries.filter((/** @type {FileSystemEntry} */ entry) => !entry.name.startsWith('.'))) {
      if (entry.isDirectory) readers.push(entry.createReader());
      else if (/\.(toml|txt|glb)$/i.test(entry.name)) found.push([entry.fullPath.slice(top.fullPath.length + 1), await answer(entry.file.bind(entry))]);
    }
  }
  return found;
}

/** @param {string} name @param {() => Promise<[string, File][]>} list */
async function openMod(name, list) {
  await firstFrame;
  try {
    const [files, contents] = [await list(), new Map()];
    const fault = shell.game.sizeFault(files.reduce((sum, [, file]) => sum + file.size, 0));
    if (fault) return shell.game.refuseDrop(name, fault);
    for (const [path, file] of files) contents.set(path, new Uint8Array(await file.arrayBuffer()));
    await extras();
    shell.game.openMod(name, contents);
  } catch (error) {
    shell.game.refuseDrop(name, error instanceof RangeError ? error.message : 'it cannot be read; try it as a zip');
  }
}

/** Mail that percent-encodes a link's `#` leaves the replay in the query. */
function mendAddress() {
  if (location.hash || !shell.game.isLink(location.search)) return;
  try {
    history.replaceState(null, '', `${location.pathname}#${location.search.slice(1)}`);
  } catch {
    // A sandboxed frame has no address of its own to change.
  }
}

async function start() {
  blockBrowserGestures();
  const fault = await webGpuFault();
  if (fault) return showFailure('The Delve needs WebGPU', fault);
  passOnInternalGpuErrors();
  try {
    const [game, wasm] = await awaitProgram(import(`./${BUILD.script}`), download(BUILD.wasm, showProgress));
    firstPart = await game.default({ module_or_path: joinStreams(wasm, BUILD.wasm.starts) });
    shell.game = game;
  } catch (error) {
    return showFailure('The download failed', `The game did not arrive: ${causeOf(error)}. Check your connection, then try again.`);
  }
  addEventListener('drop', openDrop);
  listenForPaste();
  offerButtons();
  picker.onchange = () => openFiles(picker.files);
  // The Esc that leaves fullscreen never reaches the page.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || shell.game.interrupt());
  addEventListener('hashchange', () => extras().then(() => shell.game.openLink(location.hash)));
  mendAddress();
  // A benchmark or a test may want the wasm without the game.
  if (!('withoutPlaying' in globalThis)) shell.game.play(location.search, location.hash);
}

start();
