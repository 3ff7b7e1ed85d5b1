/* exported Pointer */

/** Passes the mouse, its wheel and one finger to the engine, in the pixels of the picture. */
class Pointer {
  /**
   * @param {HTMLElement} picture
   * @param {Runtime} runtime
   * @param {GlobalEventHandlers} area The part of the page whose events are the game's.
   */
  constructor(picture, runtime, area) {
    this.picture = picture;
    this.runtime = runtime;
    this.isEnabled = false;
    /** Whether the wheel has a list to move. Otherwise it is left to scroll the page round a frame. */
    this.takesWheel = false;
    /** @type {number | null} */
    this.finger = null;
    /** Turns of the wheel that have not yet made a whole one. */
    this.wheel = 0;
    // In the order in which the engine numbers them.
    for (const [contact, type] of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]).entries()) {
      area.addEventListener(type, (event) => this.isEnabled && this.pass(event, contact));
    }
    area.addEventListener("wheel", (event) => this.isEnabled && this.takesWheel && this.turn(event), { passive: false });
    area.addEventListener("contextmenu", (event) => this.isEnabled && event.preventDefault());
    // The back button would leave the page.
    area.addEventListener("mouseup", (event) => this.isEnabled && event.button === 3 && event.preventDefault());
  }

  /**
   * @param {PointerEvent} event
   * @param {number} contact
   */
  pass(event, contact) {
    const isFinger = event.pointerType !== "mouse";
    if (event.type === "pointerdown") {
      if (/** @type {Element} */ (event.target).closest("#touch")) return;
      if (event.button === 2 || event.button === 3) this.runtime.engine.right_click();
      if (event.button !== 0) return;
      if (isFinger) this.finger = event.pointerId;
    }
    if (isFinger && event.pointerId !== this.finger) return;
    const { x, y, width, height } = this.picture.getBoundingClientRect();
    const across = Math.floor(((event.clientX - x) * 640) / width);
    const down = Math.floor(((event.clientY - y) * 480) / height);
    this.runtime.engine.point(Number(isFinger), contact, across, down);
  }

  /** @param {WheelEvent} event */
  turn(event) {
    event.preventDefault();
    // A notch is one row however far the system says that it scrolls, and a touchpad adds up to rows.
    const turns = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 48 : event.deltaY;
    this.wheel += Math.max(-1, Math.min(1, turns));
    this.runtime.engine.scroll(Math.trunc(this.wheel));
    this.wheel %= 1;
  }
}
