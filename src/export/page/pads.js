/* exported readGamepads, TouchPad */

/** The bits that the engine takes for a tick. */
const BUTTONS = { up: 1, down: 2, left: 4, right: 8, action: 16, fire: 32, run: 64, bag: 128, menu: 256, rewind: 512 };

/**
 * The directions of a stick or a thumb, by eighths of a circle.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 * @param {boolean} isFourWay Whether only the nearest direction counts.
 */
function leaning(x, y, deadZone, isFourWay) {
  const length = Math.hypot(x, y);
  if (length < deadZone) return 0;
  const least = length * Math.sin(Math.PI / 8);
  const across = Math.abs(x) < least ? 0 : x < 0 ? BUTTONS.left : BUTTONS.right;
  const along = Math.abs(y) < least ? 0 : y < 0 ? BUTTONS.up : BUTTONS.down;
  if (isFourWay) return Math.abs(x) > Math.abs(y) ? across : along;
  return across | along;
}

/**
 * What all gamepads together are holding, and the USB number of the maker of the last that holds anything.
 * @param {boolean} isFourWay
 */
function readGamepads(isFourWay) {
  const { up, down, left, right, action, fire, run, bag, menu, rewind } = BUTTONS;
  // In the order of the standard layout.
  const layout = [action, run, fire, bag, rewind, fire, 0, 0, bag, menu, 0, 0, up, down, left, right];
  let held = 0;
  let vendor = 0;
  try {
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      let own = leaning(pad.axes[0] ?? 0, pad.axes[1] ?? 0, 0.4, isFourWay);
      for (const [index, button] of pad.buttons.entries()) {
        if (button.pressed) own |= layout[index] ?? 0;
      }
      held |= own;
      // Chromium writes "Vendor: 054c", and Firefox begins with "054c-".
      if (own) vendor = parseInt(/(?:Vendor: |^)([\da-f]{3,4})[ -]/.exec(pad.id)?.[1] ?? "0", 16);
    }
  } catch {
    // A frame may be forbidden to ask, and then there are none.
  }
  return { held, vendor };
}

/** The buttons on a touch screen. They show from the first touch until something else is used. */
class TouchPad {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<number, {part: Element, held: number}>} */
    this.fingers = new Map();
    /** Pressed since the last tick, so that a short tap still counts. */
    this.tapped = 0;
    this.isFourWay = false;
    root.addEventListener("pointerdown", (event) => {
      const part = /** @type {Element} */ (event.target).closest("#touch > div");
      if (part) this.touch(event, part);
    });
    addEventListener("pointermove", (event) => {
      const finger = this.fingers.get(event.pointerId);
      if (finger) this.touch(event, finger.part);
    });
    addEventListener("pointerup", (event) => this.lift(event.pointerId));
    addEventListener("pointercancel", (event) => this.lift(event.pointerId));
  }

  /** @param {Surroundings} surroundings */
  show({ buttons, is_touched, is_in_list }) {
    this.root.hidden = !is_touched;
    this.isFourWay = is_in_list;
    for (const part of this.root.children) {
      const label = buttons[part.id];
      part.toggleAttribute("hidden", label === undefined);
      if (part.id === "cross") part.setAttribute("aria-label", label);
      else if (label !== undefined && part.textContent !== label) part.textContent = label;
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {Element} part
   */
  touch(event, part) {
    const { x, y, width } = part.getBoundingClientRect();
    const held =
      part.id === "cross"
        ? leaning(event.clientX - x - width / 2, event.clientY - y - width / 2, width / 14, this.isFourWay)
        : BUTTONS[/** @type {keyof BUTTONS} */ (part.id)];
    if (!this.fingers.has(event.pointerId)) this.tapped |= held;
    this.fingers.set(event.pointerId, { part, held });
    part.classList.add("held");
  }

  /** @param {number} finger */
  lift(finger) {
    const part = this.fingers.get(finger)?.part;
    this.fingers.delete(finger);
    part?.classList.toggle("held", [...this.fingers.values()].some((other) => other.part === part));
  }

  take() {
    let held = this.tapped;
    this.tapped = 0;
    for (const finger of this.fingers.values()) held |= finger.held;
    return held;
  }
}
