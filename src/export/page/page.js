/* global Clock, Pointer, Runtime, Speaker, TouchPad, bytesIn, compileRuntime, element, layOut, readGamepads, storeUnder */

/** @param {string} message */
function cover(message) {
  element("message").textContent = message;
  element("cover").hidden = false;
}

/** What the page says when the engine is not there to translate it. */
const WORDS = element("message").dataset;

const store = storeUnder("tilewalk");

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
    this.picture = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.canvas = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext("2d", { alpha: false }));
    this.touch = new TouchPad(element("touch"));
    // This comes before the pointer's listeners, so that the engine knows that the player is back before it gets their click.
    addEventListener("pointerdown", () => this.isRunning && this.start());
    this.pointer = new Pointer(this.picture, runtime, window);
    /** The surroundings that are shown, as JSON. */
    this.shown = "";
    /** @type {Speaker | null} */
    this.speaker = null;
    this.isRunning = false;
    this.hasFailed = false;
    this.clock = new Clock();
    this.isFullScreen = false;
  }

  listen() {
    const { runtime } = this;
    // The buttons move the picture, so they wait until the finger has lifted.
    addEventListener("pointerup", (event) => event.pointerType === "touch" && runtime.engine.note_touch());
    addEventListener("click", () => this.start());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => runtime.release(event.code));
    addEventListener("blur", () => runtime.engine.set_away(1));
    addEventListener("focus", () => {
      runtime.engine.set_away(0);
      void this.learnKeys();
    });
    addEventListener("pagehide", () => runtime.engine.leave());
    document.addEventListener("visibilitychange", () => {
      runtime.engine.set_away(Number(document.hidden));
      // A phone may close a hidden page with no further word.
      if (document.hidden) runtime.engine.leave();
    });
    document.addEventListener("fullscreenchange", () => this.noteFullScreen());
    const motion = matchMedia("(prefers-reduced-motion: reduce)");
    motion.addEventListener("change", () => runtime.engine.set_reduced_motion(Number(motion.matches)));
    runtime.engine.set_reduced_motion(Number(motion.matches));
    new ResizeObserver(() => this.arrange()).observe(element("safe"));
    requestAnimationFrame((now) => this.animate(now));
  }

  /** Only Chromium tells the layout, and not to a frame. Elsewhere the engine learns it as keys are pressed. */
  async learnKeys() {
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    const layout = await keyboard?.getLayoutMap().catch(() => null);
    layout?.forEach((typed, key) => this.runtime.learnKey(key, typed));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    // A modifier by itself goes through, so that the engine can say why it cannot be bound.
    const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !/^(Control|Alt|Meta|OS)/.test(event.code);
    if (isShortcut || !event.code) return;
    const isUsed = this.isRunning && this.runtime.press(event.code, event.key, event.repeat);
    // These would scroll the page round a frame.
    if (isUsed || /^(Arrow|Page|Space|Home|End)/.test(event.code)) event.preventDefault();
    if (!/^(Tab|Control|Alt|Meta|OS)/.test(event.code)) this.start();
  }

  start() {
    if (this.hasFailed) return;
    element("cover").hidden = true;
    this.picture.focus({ preventScroll: true });
    this.runtime.engine.set_away(0);
    this.setRunning(true);
    try {
      this.speaker ??= new Speaker();
      void this.speaker.context.resume().catch(() => {});
    } catch {
      // With no sound device it plays in silence.
    }
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    this.isRunning = isRunning;
    this.pointer.isEnabled = isRunning;
  }

  /** @param {number} now */
  animate(now) {
    try {
      if (!this.isRunning && readGamepads(false).held >= 16) this.start();
      if (this.isRunning && !document.hidden) this.play(now);
      requestAnimationFrame((next) => this.animate(next));
    } catch (error) {
      this.hasFailed = true;
      this.setRunning(false);
      cover(`${WORDS.hasStopped}: ${error}\n${WORDS.reload}`);
    }
  }

  /** @param {number} now */
  play(now) {
    const due = this.clock.takeTicks(now);
    for (let tick = 0; tick < due; tick++) this.tick();
    if (due > 0) {
      this.draw();
      this.showSurroundings();
      this.followFullScreen();
    }
    this.speaker?.feed(this.runtime);
  }

  tick() {
    const touched = this.touch.take();
    const { held, vendor } = readGamepads(this.touch.isFourWay);
    this.runtime.engine.tick(touched | held, touched ? -1 : vendor);
  }

  showSurroundings() {
    const text = this.runtime.surroundings();
    if (text === this.shown) return;
    this.shown = text;
    const surroundings = /** @type {Surroundings} */ (JSON.parse(text));
    document.documentElement.lang = surroundings.language;
    if (surroundings.title.trim()) document.title = element("title").textContent = surroundings.title;
    this.touch.show(surroundings);
    this.arrange();
    this.pointer.takesWheel = surroundings.is_in_list;
    document.body.style.cursor = surroundings.hides_pointer ? "none" : "";
    for (const [id, words] of Object.entries(surroundings.narration)) {
      // Setting the same text again would have it read again.
      if (element(id).textContent !== words) element(id).textContent = words;
    }
  }

  arrange() {
    const { clientWidth, clientHeight } = element("safe");
    const places = layOut(clientWidth, clientHeight, !this.touch.root.hidden);
    for (const [id, { x, y, width, height }] of Object.entries(places)) {
      Object.assign(element(id).style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    }
    this.picture.classList.toggle("shrunk", places.picture.width * devicePixelRatio < 640);
  }

  draw() {
    this.runtime.drawOn(this.canvas);
  }

  followFullScreen() {
    const wanted = Boolean(this.runtime.engine.wants_full_screen());
    if (wanted === this.isFullScreen) return;
    this.isFullScreen = wanted;
    const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    change().catch(() => {
      if (wanted) this.runtime.engine.refuse_full_screen(Number(Boolean(document.fullscreenEnabled)));
      this.noteFullScreen();
    });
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
    this.setRunning(false);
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
  cover(WORDS.loading ?? "");
  // The game comes after this script, so that the runtime is made ready while the browser reads it.
  const isRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [wasm] = await Promise.all([compileRuntime(), isRead]);
  if (!wasm) return cover(WORDS.tooOld ?? "");
  const runtime = await Runtime.open(wasm, bytesIn("game"), store);
  runtime.setLanguages(navigator.languages);
  const player = new Player(runtime);
  const isTouched = matchMedia("(pointer: coarse)").matches;
  if (isTouched) runtime.engine.note_touch();
  await player.learnKeys();
  player.listen();
  player.draw();
  player.arrange();
  Object.assign(window, { tilewalk: { state: () => runtime.state(), replay: player.replay.bind(player) } });
  const warning = canStore() ? "" : "\nThe game cannot be saved\nStorage is full or blocked";
  cover(runtime.translate((isTouched ? "Tap to play" : "Click to play") + warning));
}

main().catch((error) => cover(`${WORDS.cannotStart}: ${error}`));
