/* global element */
/* exported Tools, input, make, say */

/**
 * What `sheet --json` prints.
 * @typedef {{layout: string, cell: number[], characters: number, key: string | null, warnings: string[], readings: number}} SheetReport
 */

/**
 * One of the problems that `check` lists. `quoted` is the text of its line.
 * @typedef {{isError: boolean, file: string | null, line: number | null, cause: string, help: string | null, quoted: string | null}} Finding
 */

/**
 * The answer to `status`. `waiting` is the file of a later game or edit that cannot start.
 * @typedef {{title: string, findings: Finding[], waiting: string | null, wearers: string[], wearer: string, isWorn: boolean,
 *   name: string, sheet: SheetReport, clips: string[], reading: number, character: number}} Status
 */

/** The author's tools in the engine. The requests are those of `src/playground/requests.rs`. */
class Tools {
  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
    this.spare = runtime.makeEngine();
  }

  /**
   * @param {string | object} request
   * @param {Uint8Array[]} files
   * @returns {any}
   */
  ask(request, files = []) {
    const { runtime } = this;
    for (const bytes of files) {
      runtime.send(bytes);
      runtime.engine.stage();
    }
    runtime.send(JSON.stringify(request));
    runtime.expect(runtime.engine.ask());
    return JSON.parse(runtime.received());
  }

  /**
   * Asks for work on the author's files. WebAssembly cannot unwind, so a decoder's panic or a lack of memory would be the
   * end of the engine. All its state is in its memory, so a spare one then goes on from a copy of that.
   * @param {string | object} request
   * @param {Uint8Array[]} files
   */
  async attempt(request, files = []) {
    const spare = await this.spare;
    const before = new Uint8Array(this.runtime.engine.memory.buffer).slice();
    try {
      return this.ask(request, files);
    } catch (error) {
      // The engine's own errors are plain ones.
      if (/** @type {Error} */ (error).name === "Error") throw error;
      const PAGE_BYTES = 65536;
      spare.memory.grow((before.length - spare.memory.buffer.byteLength) / PAGE_BYTES);
      new Uint8Array(spare.memory.buffer).set(before);
      this.runtime.engine = spare;
      this.spare = this.runtime.makeEngine();
      throw new Error("cannot read: a file is damaged, or needs more memory than a page has\n  help: save it again from its editor");
    }
  }

  /** A copy of the bytes that came with the last answer. */
  attachment() {
    const { runtime } = this;
    return runtime.bytesAt(runtime.engine.attachment(), runtime.engine.attachment_length()).slice();
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {object} request One that gives a frame.
   */
  paint(canvas, request) {
    const size = /** @type {[number, number] | null} */ (this.ask(request));
    if (!size) return;
    const [width, height] = size;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(this.attachment().buffer), width), 0, 0);
  }

  /**
   * @param {string | object} request One that gives a file.
   * @param {Uint8Array[]} files
   */
  async download(request, files = []) {
    try {
      const name = await this.attempt(request, files);
      const href = URL.createObjectURL(new Blob([this.attachment()]));
      make("a", { href, download: name }).click();
      // The browser reads the file some time after the click.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      say(`Made ${name}. It is in your downloads.`);
    } catch (error) {
      say(error);
    }
  }
}

/** @param {string} id */
function input(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * A new element. A child that is a string stays text, whatever is in it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Shows a message or an error in a status line.
 * @param {unknown} what
 */
function say(what, id = "status") {
  element(id).textContent = what instanceof Error ? what.message : String(what);
  element(id).classList.toggle("error", what instanceof Error);
}
