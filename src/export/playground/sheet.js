/* global element, input, make, say */
/* exported SheetPanel */

/** Shows how the sheet was read, and plays its clips and its other readings. */
class SheetPanel {
  /**
   * @param {Tools} tools
   * @param {() => void} onChange
   */
  constructor(tools, onChange) {
    this.tools = tools;
    this.onChange = onChange;
    this.tick = 0;
    /** The ticks until the other readings are asked for. They are slow, so the sheet is shown first. */
    this.readingsDue = 0;
    this.reading = 0;
    input("wearer").addEventListener("change", () => this.change({ wearer: input("wearer").value }));
    input("character").addEventListener("change", () => this.change({ readAs: [this.reading, Number(input("character").value)] }));
    element("take-off").addEventListener("click", () => this.change("takeOff"));
    for (const button of element("downloads").querySelectorAll("button")) {
      button.addEventListener("click", () => tools.download({ download: button.value }));
    }
  }

  /** @param {string | object} request */
  async change(request) {
    await this.tools.attempt(request).then(() => say(""), say);
    this.onChange();
  }

  /** @param {Status} status */
  show({ name, sheet, clips, isWorn, wearers, wearer, reading, character }) {
    const facts = [`Read as ${sheet.layout}`, `cells of ${sheet.cell.join("×")}`];
    if (sheet.key) facts.push(`the colour ${sheet.key} is clear`);
    if (!isWorn) facts.push("the game's own hero");
    element("sheet-name").textContent = name;
    element("sheet-facts").textContent = facts.join(" · ");
    // The engine's advice is for the window and the command line, while here the ways out are just below.
    const warnings = sheet.warnings.map((warning) => warning.replace(/; (to correct it|choose another with).*/, ""));
    element("warnings").replaceChildren(...warnings.map((warning) => make("li", {}, warning)));
    element("wearer-field").hidden = element("take-off").hidden = !isWorn;
    const choices = ["", ...wearers].map((own) => new Option(own || "the hero", own, false, own === wearer));
    element("wearer").replaceChildren(...choices);
    element("character-field").hidden = sheet.characters < 2;
    const numbers = Array.from({ length: sheet.characters }, (_, own) => new Option(`${own}`, `${own}`, false, own === character));
    element("character").replaceChildren(...numbers);
    const figure = (/** @type {string} */ clip) => make("figure", {}, make("canvas", { width: 1, height: 1 }), make("figcaption", {}, clip));
    element("clips").replaceChildren(...clips.map(figure));
    for (const [index, canvas] of element("clips").querySelectorAll("canvas").entries()) this.tools.paint(canvas, { clipFrame: [index, 0] });
    element("readings-field").hidden = sheet.readings < 2;
    this.reading = reading;
    this.readingsDue = sheet.readings < 2 ? 0 : 2;
  }

  async showReadings() {
    const layouts = /** @type {string[]} */ (await this.tools.attempt("readings"));
    const hadFocus = element("readings").contains(document.activeElement);
    const choice = (/** @type {string} */ layout, /** @type {number} */ number) => {
      const onchange = () => this.change({ readAs: [number, 0] });
      const radio = make("input", { type: "radio", name: "reading", checked: number === this.reading, onchange });
      return make("label", { className: "choice" }, make("canvas", { width: 1, height: 1 }), make("span", {}, `${number}: ${layout}`), radio);
    };
    element("readings").replaceChildren(...layouts.map(choice));
    if (hadFocus) element("readings").querySelectorAll("input")[this.reading]?.focus();
  }

  /** @param {number} ticks */
  play(ticks) {
    if (element("sheet").hidden) return;
    this.tick += ticks;
    if (this.readingsDue > 0 && --this.readingsDue === 0) this.showReadings().catch(say);
    for (const [id, request] of [["clips", "clipFrame"], ["readings", "readingFrame"]]) {
      for (const [index, canvas] of element(id).querySelectorAll("canvas").entries()) {
        const { top, bottom } = canvas.getBoundingClientRect();
        if (bottom > 0 && top < innerHeight) this.tools.paint(canvas, { [request]: [index, this.tick] });
      }
    }
  }
}
