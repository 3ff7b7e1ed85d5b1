/* exported Clock, bytesIn, compileRuntime, element, storeUnder */

// What a player's page and the playground both need of the browser.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function bytesIn(id) {
  const text = atob(element(id).textContent ?? "");
  element(id).remove();
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Gives null in a browser that is too old to run it.
 * @param {Uint8Array<ArrayBuffer>} packed
 */
async function compileRuntime(packed) {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return null;
  const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
