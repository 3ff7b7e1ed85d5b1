/* global element, input, make, say */
/* exported Inspector */

/**
 * As `src/tools/inspector/rows.rs` describes it.
 * @typedef {{name: string, value: string, note: string, is_editable: boolean, command: string | null, is_error: boolean}} Row
 */

/** The inspector's rows as a table, and its line. */
class Inspector {
  /** @param {Tools} tools */
  constructor(tools) {
    this.tools = tools;
    this.section = "Variables";
    this.ticks = 0;
    /**
     * A row keeps its element while it is listed, so that it can be typed into while the game goes on.
     * @type {Map<string, HTMLTableRowElement>}
     */
    this.shown = new Map();
    for (const section of ["Variables", "Properties", "Characters", "Knots", "Log", "Places"]) {
      const onchange = () => {
        this.section = section;
        input("search").value = "";
        element("list").scrollTop = 0;
        this.refresh();
      };
      const radio = make("input", { type: "radio", name: "section", checked: section === this.section, onchange });
      const label = make("label", { className: "choice" }, section, radio);
      element("sections").append(label);
    }
    input("search").addEventListener("input", () => this.refresh());
    element("line-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.run(input("line").value)) input("line").select();
    });
  }

  /**
   * Says whether it could be done.
   * @param {string} line
   */
  run(line) {
    try {
      say(this.tools.ask({ run: line }), "reply");
      return true;
    } catch (error) {
      say(error, "reply");
      return false;
    }
  }

  /** @param {number} ticks */
  play(ticks) {
    const REFRESH_TICKS = 6;
    this.ticks += ticks;
    if (this.ticks >= REFRESH_TICKS && !element("inspector").hidden) this.refresh();
  }

  refresh() {
    this.ticks = 0;
    const rows = /** @type {Row[]} */ (this.tools.ask({ inspect: [this.section, input("search").value] }));
    /** @type {Map<string, HTMLTableRowElement>} */
    const shown = new Map();
    for (const row of rows) {
      let key = JSON.stringify([this.section, row.name, row.is_editable, row.command !== null]);
      while (shown.has(key)) key += "+";
      shown.set(key, this.fill(this.shown.get(key) ?? this.makeRow(row), row));
    }
    for (const [key, own] of this.shown) {
      if (!shown.has(key)) own.remove();
    }
    const body = element("rows");
    for (const [index, own] of [...shown.values()].entries()) {
      if (body.children[index] !== own) body.insertBefore(own, body.children[index] ?? null);
    }
    this.shown = shown;
    element("no-rows").hidden = rows.length > 0;
  }

  /** @param {Row} row */
  makeRow(row) {
    const cells = [make("td", {}, row.name), make("td", {}), make("td", {}), make("td", {})];
    if (row.is_editable) {
      const field = make("input", { ariaLabel: row.name, spellcheck: false, autocomplete: "off" });
      field.addEventListener("change", () => {
        this.run(`${row.name} = ${field.value}`);
        field.defaultValue = field.value;
      });
      cells[1].append(field);
    }
    if (row.command !== null) {
      const verb = this.section === "Places" ? "Go" : "Run";
      const button = make("button", { ariaLabel: `${verb}: ${row.name}` }, verb);
      button.addEventListener("click", () => this.run(button.value));
      cells[3].append(button);
    }
    return make("tr", {}, ...cells);
  }

  /**
   * @param {HTMLTableRowElement} own
   * @param {Row} row
   */
  fill(own, row) {
    /** Setting the same text again would end a selection of it. @type {(cell: HTMLElement, text: string) => void} */
    const write = (cell, text) => {
      if (cell.textContent !== text) cell.textContent = text;
    };
    const field = own.querySelector("input");
    const isBeingEdited = field && field === document.activeElement && field.value !== field.defaultValue;
    if (!field) write(own.cells[1], row.value);
    else if (!isBeingEdited && field.value !== row.value) field.value = field.defaultValue = row.value;
    write(own.cells[2], row.note);
    own.querySelector("button")?.setAttribute("value", row.command ?? "");
    own.classList.toggle("error", row.is_error);
    return own;
  }
}
