/* global element, say */
/* exported Correction */

/** The engine's correction screen, in a dialog. */
class Correction {
  /**
   * @param {Tools} tools
   * @param {() => void} onKeep
   */
  constructor(tools, onKeep) {
    this.tools = tools;
    this.onKeep = onKeep;
    this.dialog = /** @type {HTMLDialogElement} */ (element("correction"));
    this.screen = /** @type {HTMLCanvasElement} */ (element("screen"));
    /** Turns of the wheel that have not yet made a whole one, across and down. */
    this.wheel = [0, 0];
    element("correct").addEventListener("click", () => this.open());
    this.screen.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.pass({ screenKey: [event.code, event.key.length === 1 ? event.key : null, event.repeat] });
    });
    this.screen.addEventListener("pointerdown", (event) => {
      this.screen.setPointerCapture(event.pointerId);
      this.point(event, event.button === 0 ? true : null);
    });
    this.screen.addEventListener("pointermove", (event) => this.point(event, null));
    this.screen.addEventListener("pointerup", (event) => this.point(event, false));
    this.screen.addEventListener("wheel", (event) => this.turn(event), { passive: false });
  }

  async open() {
    try {
      await this.tools.attempt("correct");
      this.tools.ask("releaseKeys");
      say("", "correction-status");
      this.dialog.showModal();
    } catch (error) {
      say(error);
    }
  }

  /** @param {object} request */
  pass(request) {
    if (!this.dialog.open) return;
    try {
      const isKept = /** @type {boolean | null} */ (this.tools.ask(request));
      if (isKept !== null) this.dialog.close();
      if (isKept) this.onKeep();
    } catch (error) {
      say(error, "correction-status");
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean | null} isDown Null if the button has not changed.
   */
  point(event, isDown) {
    const { x, y, width, height } = this.screen.getBoundingClientRect();
    this.pass({ screenPointer: [Math.floor(((event.clientX - x) * 640) / width), Math.floor(((event.clientY - y) * 480) / height), isDown] });
  }

  /** @param {WheelEvent} event */
  turn(event) {
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 48 : 1;
    const turned = [event.deltaX, event.deltaY].map((by, axis) => this.wheel[axis] + Math.max(-1, Math.min(1, by / notch)));
    this.wheel = turned.map((turns) => turns % 1);
    this.pass({ screenWheel: turned.map(Math.trunc) });
  }

  /** @param {number} ticks */
  play(ticks) {
    this.tools.paint(this.screen, { screenFrame: ticks });
  }
}
