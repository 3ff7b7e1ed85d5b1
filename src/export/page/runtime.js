/* exported Runtime */

/**
 * Where saves and settings are kept. `write` says whether it could.
 * @typedef {{read(name: string): string | null, write(name: string, text: string): boolean}} Store
 */

/**
 * What `web/src/lib.rs` exports.
 * @typedef {{memory: WebAssembly.Memory} & Record<
 *   "inbox" | "outbox" | "outbox_length" | "open_game" | "press" | "release" | "set_away" | "tick" | "frame" | "samples" |
 *   "state" | "replay" | "wants_full_screen" | "set_full_screen" | "refuse_full_screen" | "leave" | "learn_key" | "point" |
 *   "right_click" | "scroll" | "note_touch" | "set_reduced_motion" | "set_languages" | "translate" | "surroundings" |
 *   "open_playground" | "stage" | "ask" | "attachment" | "attachment_length",
 *   (...values: number[]) => number>} Engine
 */

/**
 * What the page shows round the picture, as `src/app/page.rs` describes it.
 * @typedef {{buttons: Record<string, string>, narration: Record<string, string>, title: string, language: string,
 *   is_touched: boolean, is_in_list: boolean, hides_pointer: boolean}} Surroundings
 */

/** The engine, with text and pictures carried in and out. It knows nothing of pages. */
class Runtime {
  /**
   * @param {Engine} engine
   * @param {() => Promise<Engine>} makeEngine Gives another, with nothing opened in it.
   */
  constructor(engine, makeEngine) {
    this.engine = engine;
    this.makeEngine = makeEngine;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array} game The bytes of a `.tilewalk` file.
   * @param {Store} store
   * @param {"open_game" | "open_playground"} entry
   * @returns {Promise<Runtime>}
   */
  static async open(module, game, store, entry = "open_game") {
    const page = {
      /** @type {(name: number, length: number) => boolean} */
      read(name, length) {
        const text = store.read(runtime.textAt(name, length));
        runtime.send(text ?? "");
        return text !== null;
      },
      /** @type {(name: number, length: number, text: number, textLength: number) => boolean} */
      write: (name, length, text, textLength) => store.write(runtime.textAt(name, length), runtime.textAt(text, textLength)),
      now: Date.now,
      random: () => Math.random() * 2 ** 32,
    };
    const makeEngine = async () => /** @type {Engine} */ ((await WebAssembly.instantiate(module, { page })).exports);
    const runtime = new Runtime(await makeEngine(), makeEngine);
    runtime.send(game);
    runtime.expect(runtime.engine[entry]());
    return runtime;
  }

  /**
   * An address comes as a signed number.
   * @param {number} at
   * @param {number} length
   */
  bytesAt(at, length) {
    return new Uint8Array(this.engine.memory.buffer, at >>> 0, length);
  }

  /**
   * @param {number} at
   * @param {number} length
   */
  textAt(at, length) {
    return new TextDecoder().decode(this.bytesAt(at, length));
  }

  /** @param {string | Uint8Array} message */
  send(message) {
    const bytes = typeof message === "string" ? new TextEncoder().encode(message) : message;
    this.bytesAt(this.engine.inbox(bytes.length), bytes.length).set(bytes);
  }

  received() {
    return this.textAt(this.engine.outbox(), this.engine.outbox_length());
  }

  /** @param {number} succeeded */
  expect(succeeded) {
    if (!succeeded) throw new Error(this.received());
  }

  /**
   * Says whether the game has a use for the key.
   * @param {string} key Its place, as in `KeyboardEvent.code`.
   * @param {string} typed What it types, as in `KeyboardEvent.key`, where a longer text is the name of a key that types nothing.
   * @param {boolean} repeats
   */
  press(key, typed, repeats) {
    this.send(key);
    return Boolean(this.engine.press(Number(repeats), typed.length === 1 ? typed.charCodeAt(0) : 0));
  }

  /** @param {string} key */
  release(key) {
    this.send(key);
    this.engine.release();
  }

  /**
   * @param {string} key
   * @param {string} typed What the keyboard's layout types with it.
   */
  learnKey(key, typed) {
    this.send(key);
    this.engine.learn_key(typed.codePointAt(0) ?? 0);
  }

  /** @param {readonly string[]} codes The player's languages, the best first. */
  setLanguages(codes) {
    this.send(codes.join(" "));
    this.engine.set_languages();
  }

  /** @param {string} english Lines of `src/content/words.rs`. */
  translate(english) {
    this.send(english);
    this.engine.translate();
    return this.received();
  }

  /** The {@link Surroundings} as JSON, which is cheap to compare with the last. */
  surroundings() {
    this.engine.surroundings();
    return this.received();
  }

  /** As RGBA. It holds until the next call of the engine. */
  frame() {
    return this.bytesAt(this.engine.frame(), 640 * 480 * 4);
  }

  /**
   * The canvas reads the frame from the engine's own memory, with no copy between.
   * @param {CanvasRenderingContext2D} canvas
   */
  drawOn(canvas) {
    const { buffer, byteOffset, length } = this.frame();
    canvas.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), 640), 0, 0);
  }

  /**
   * Left and right by turns.
   * @param {number} frames
   */
  samples(frames) {
    const at = this.engine.samples(frames);
    return new Float32Array(this.engine.memory.buffer, at >>> 0, 2 * frames);
  }

  /** @returns {unknown} */
  state() {
    this.engine.state();
    return JSON.parse(this.received());
  }

  /** @param {string} text */
  replay(text) {
    this.send(text);
    this.expect(this.engine.replay());
  }
}
