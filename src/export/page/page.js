/* global Runtime, Speaker, TouchPad, gamepadButtons */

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

/** @param {string} message */
function cover(message) {
  element("message").textContent = message;
  element("cover").hidden = false;
}

/**
 * Every game on a site shares its storage. Even to name it is an error where it is blocked.
 * @type {Store}
 */
const store = {
  read(name) {
    try {
      return localStorage.getItem(`tilewalk/${name}`);
    } catch {
      return null;
    }
  },
  write(name, text) {
    try {
      localStorage.setItem(`tilewalk/${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
};

function canStore() {
  const works = store.write("probe", "");
  if (works) localStorage.removeItem("tilewalk/probe");
  return works;
}

/** The game in its page: the clock, the canvas and the events. */
class Player {
  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
    this.canvas = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d", { alpha: false }));
    this.image = new ImageData(640, 480);
    this.touch = new TouchPad(element("touch"));
    /** @type {Speaker | null} */
    this.speaker = null;
    this.isRunning = false;
    this.hasFailed = false;
    /** The time at which the next tick is due. */
    this.due = 0;
    this.isFullScreen = false;
    runtime.engine.set_full_screen(0);
  }

  listen() {
    const { runtime } = this;
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.touch.show(true));
    addEventListener("click", () => this.start());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => runtime.release(event.code));
    addEventListener("contextmenu", (event) => this.touch.root.hidden || event.preventDefault());
    addEventListener("blur", () => runtime.engine.set_away(1));
    addEventListener("focus", () => runtime.engine.set_away(0));
    addEventListener("pagehide", () => runtime.engine.leave());
    document.addEventListener("visibilitychange", () => {
      runtime.engine.set_away(Number(document.hidden));
      // A phone may close a hidden page with no further word.
      if (document.hidden) runtime.engine.leave();
    });
    document.addEventListener("fullscreenchange", () => this.noteFullScreen());
    requestAnimationFrame((now) => this.animate(now));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || !event.code) return;
    this.touch.show(false);
    const isUsed = this.isRunning && this.runtime.press(event.code, event.key, event.repeat);
    // These would scroll the page round a frame.
    if (isUsed || /^(Arrow|Page|Space|Home|End)/.test(event.code)) event.preventDefault();
    if (event.code !== "Tab") this.start();
  }

  start() {
    if (this.hasFailed) return;
    element("cover").hidden = true;
    window.focus();
    this.runtime.engine.set_away(0);
    this.isRunning = true;
    try {
      this.speaker ??= new Speaker();
      void this.speaker.context.resume().catch(() => {});
    } catch {
      // With no sound device it plays in silence.
    }
  }

  /** @param {number} now */
  animate(now) {
    try {
      if (!this.isRunning && gamepadButtons() >= 16) this.start();
      if (this.isRunning && !document.hidden) this.play(now);
      requestAnimationFrame((next) => this.animate(next));
    } catch (error) {
      this.hasFailed = true;
      this.isRunning = false;
      cover(`The game has stopped: ${error}\nReload the page to go on from your last save.`);
    }
  }

  /** @param {number} now */
  play(now) {
    const tick = 1000 / 30;
    // A hiccup is made up, and a stall is skipped.
    if (now - this.due > 3 * tick) this.due = now;
    // A display of 60 Hz falls on every tick's very edge, so it is given a little room.
    const isDue = () => this.due <= now + 2;
    if (isDue()) {
      for (; isDue(); this.due += tick) this.runtime.engine.tick(this.touch.take() | gamepadButtons());
      this.draw();
      this.followFullScreen();
    }
    this.speaker?.feed(this.runtime);
  }

  draw() {
    this.image.data.set(this.runtime.frame());
    this.canvas.putImageData(this.image, 0, 0);
  }

  followFullScreen() {
    const wanted = Boolean(this.runtime.engine.wants_full_screen());
    if (wanted === this.isFullScreen) return;
    this.isFullScreen = wanted;
    const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    change().catch(() => this.noteFullScreen());
  }

  noteFullScreen() {
    this.isFullScreen = Boolean(document.fullscreenElement);
    this.runtime.engine.set_full_screen(Number(this.isFullScreen));
  }

  /**
   * The last frame stays until a key or a click.
   * @param {string} text
   */
  replay(text) {
    this.isRunning = false;
    element("cover").hidden = true;
    try {
      this.runtime.replay(text);
    } finally {
      this.draw();
    }
    return this.runtime.state();
  }
}

async function main() {
  const tooOld = "This browser is too old for the game.\nIt needs Chrome 96, Firefox 113 or Safari 16.4, or later.";
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") return cover(tooOld);
  cover("Loading…");
  const unpacked = new Blob([bytesIn("runtime")]).stream().pipeThrough(new DecompressionStream("gzip"));
  const wasm = await new Response(unpacked).arrayBuffer();
  // The engine uses SIMD and reference types, and a browser that lacks either finds it invalid.
  if (!WebAssembly.validate(wasm)) return cover(tooOld);
  const runtime = await Runtime.open(wasm, bytesIn("game"), store);
  const player = new Player(runtime);
  player.draw();
  player.listen();
  Object.assign(window, { tilewalk: { state: () => runtime.state(), replay: player.replay.bind(player) } });
  const verb = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  cover(`${verb} to play${canStore() ? "" : "\nThis browser's storage is full or blocked, so the game cannot be saved."}`);
}

main().catch((error) => cover(`The game cannot start: ${error}`));
