/* global Pointer, Speaker, element, input, readGamepads, say */
/* exported Stage */

/** The game in the playground. It plays on while the author is in another program, so that each save is seen. */
class Stage {
  /** @param {Tools} tools */
  constructor(tools) {
    const { runtime } = tools;
    this.tools = tools;
    this.picture = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.canvas = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext("2d", { alpha: false }));
    /** @type {Speaker | null} */
    this.speaker = null;
    new Pointer(this.picture, runtime, this.picture).isEnabled = true;
    this.picture.addEventListener("pointerdown", (event) => {
      this.picture.setPointerCapture(event.pointerId);
      this.startSound();
    });
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => runtime.release(event.code));
    addEventListener("blur", () => tools.ask("releaseKeys"));
    input("overlay").addEventListener("change", () => tools.ask({ overlay: input("overlay").checked }));
    element("new-game").addEventListener("click", () => {
      tools.ask("newGame");
      say("A new game has begun.");
      this.focus();
    });
  }

  focus() {
    this.picture.focus({ preventScroll: true });
  }

  /**
   * The game has the keys unless a control has the focus. A button has no use for the arrows, so those still walk.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    const isPressable = target.matches("button, [type=file], [type=checkbox]") && !target.closest("dialog");
    if (isPressable && event.code.startsWith("Arrow")) this.focus();
    const hasKeys = document.activeElement === this.picture || document.activeElement === document.body;
    if (!hasKeys || event.ctrlKey || event.altKey || event.metaKey || /^(Tab|F3|F4|F7|F11|)$/.test(event.code)) return;
    if (this.tools.runtime.press(event.code, event.key, event.repeat)) event.preventDefault();
    this.startSound();
  }

  startSound() {
    try {
      this.speaker ??= new Speaker();
      void this.speaker.context.resume().catch(() => {});
    } catch {
      // With no sound device it plays in silence.
    }
  }

  /** @param {number} ticks */
  play(ticks) {
    const { runtime } = this.tools;
    for (let tick = 0; tick < ticks; tick++) {
      const { held, vendor } = readGamepads(false);
      runtime.engine.tick(held, vendor);
    }
    if (runtime.engine.wants_full_screen()) runtime.engine.refuse_full_screen(0);
    runtime.drawOn(this.canvas);
    if (input("sound").checked && document.hasFocus()) this.speaker?.feed(runtime);
  }
}
