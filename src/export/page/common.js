/* exported Clock, bytesIn, compileRuntime, element, storeUnder */

// What a player's page and the playground both need of the browser.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(base64) {
  const { fromBase64 } = /** @type {{fromBase64?: typeof decode}} */ (/** @type {unknown} */ (Uint8Array));
  if (fromBase64) return fromBase64(base64);
  // Browsers from before 2025 lack that function.
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} id */
function takeText(id) {
  const text = element(id).textContent ?? "";
  element(id).remove();
  return text;
}

/** @param {string} id */
function bytesIn(id) {
  return decode(takeText(id));
}

/** @param {string} base64 */
function gunzip(base64) {
  const packed = /** @type {ReadableStream} */ (new Response(decode(base64)).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Unpacks on another thread, while this one reads the rest of the page.
 * @param {string} base64
 * @returns {Promise<ArrayBuffer>}
 */
function gunzipInWorker(base64) {
  const answer = "(bytes) => postMessage(bytes, [bytes]), reportError";
  const script = `${decode}\n${gunzip}\nonmessage = ({ data }) => gunzip(data).then(${answer});`;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(base64);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

/** Gives null in a browser that is too old to run it. */
async function compileRuntime() {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return null;
  const base64 = takeText("runtime");
  let wasm;
  try {
    wasm = await gunzipInWorker(base64);
  } catch {
    // A site's security policy may forbid workers.
    wasm = await gunzip(base64);
  }
  return WebAssembly.compile(wasm).catch((error) => {
    // The engine uses SIMD and reference types, and a browser that lacks either finds it invalid.
    if (error instanceof WebAssembly.CompileError) return null;
    throw error;
  });
}

/**
 * Every game on a site shares its storage. Even to name it is an error where it is blocked.
 * @param {string} folder
 * @returns {Store}
 */
function storeUnder(folder) {
  return {
    read(name) {
      try {
        return localStorage.getItem(`${folder}/${name}`);
      } catch {
        return null;
      }
    },
    write(name, text) {
      try {
        localStorage.setItem(`${folder}/${name}`, text);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Turns the times of a display's frames into thirty ticks a second. */
class Clock {
  constructor() {
    /** The time at which the next tick is due. */
    this.due = 0;
  }

  /**
   * How many ticks have come due.
   * @param {number} now
   */
  takeTicks(now) {
    const tick = 1000 / 30;
    // A hiccup is made up, and a stall is skipped.
    if (now - this.due > 3 * tick) this.due = now;
    let count = 0;
    // A display of 60 Hz falls on every tick's very edge, so it is given a little room.
    for (; this.due <= now + 2; this.due += tick) count++;
    return count;
  }
}
