/* global Clock, Correction, Inspector, Runtime, SheetPanel, Stage, Tools, Watcher */
/* global bytesIn, compileRuntime, element, input, listFiles, make, say, sourcesOfDrop, stampOf, storeUnder */

/** @typedef {"game" | "edit" | "sheet"} DropKind */

/** The whole page: it takes the author's files, and keeps the panels in step with the engine. */
class Playground {
  /** @param {Tools} tools */
  constructor(tools) {
    this.tools = tools;
    this.clock = new Clock();
    this.stage = new Stage(tools);
    this.sheet = new SheetPanel(tools, () => this.refresh());
    this.inspector = new Inspector(tools);
    this.correction = new Correction(tools, () => {
      say("Corrected. Download the description, and keep it beside the sheet.");
      this.refresh();
    });
    /** @type {{kind: DropKind, watcher: Watcher}[]} */
    this.watched = [];
    /** Drops are taken one at a time, in the order in which they came. */
    this.queue = Promise.resolve();
    this.pastes = 0;
  }

  listenForFiles() {
    for (const chooser of [input("open"), input("open-folder")]) {
      chooser.addEventListener("change", () => {
        this.open([...(chooser.files ?? [])]);
        // Otherwise choosing the same file again would be no change.
        chooser.value = "";
      });
    }
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element("target").hidden = false;
    });
    addEventListener("dragleave", (event) => {
      if (!event.relatedTarget) element("target").hidden = true;
    });
    addEventListener("drop", (event) => {
      element("target").hidden = true;
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      sourcesOfDrop(event.dataTransfer).then((sources) => this.open(sources), say);
    });
    addEventListener("paste", (event) => {
      // Browsers call every copied picture this, and one must not be taken for a new save of the last.
      const named = (/** @type {File} */ file) => (file.name === "image.png" ? new File([file], `pasted${++this.pastes}.png`) : file);
      this.open([...(event.clipboardData?.files ?? [])].map(named));
    });
  }

  listenForKeys() {
    for (const tab of element("tabs").children) {
      tab.addEventListener("click", () => this.showPanel(tab.getAttribute("aria-controls") ?? ""));
    }
    element("tabs").addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
      if (!step) return;
      // Otherwise the game would take the key.
      event.stopPropagation();
      const tabs = [...element("tabs").querySelectorAll("button")];
      const next = tabs[(tabs.findIndex((tab) => tab === event.target) + step + tabs.length) % tabs.length];
      next?.click();
      next?.focus();
    });
    /** @type {Record<string, (() => unknown) | undefined>} */
    const hotkeys = { F3: () => input("overlay").click(), F4: () => this.toggleInspector(), F7: () => this.correction.open() };
    addEventListener("keydown", (event) => {
      if (event.code === "Escape" && element("inspector").contains(document.activeElement)) this.stage.focus();
      const run = hotkeys[event.code];
      if (!run || event.ctrlKey || event.altKey || event.metaKey || this.correction.dialog.open) return;
      event.preventDefault();
      if (!event.repeat) run();
    });
  }

  /** @param {string} id */
  showPanel(id) {
    for (const tab of element("tabs").children) {
      const own = tab.getAttribute("aria-controls") ?? "";
      tab.setAttribute("aria-selected", String(own === id));
      element(own).hidden = own !== id;
    }
    if (id === "inspector") this.inspector.refresh();
  }

  /** As in the window, F4 opens it, gives it the keyboard back, or closes it. */
  toggleInspector() {
    const closes = element("inspector").contains(document.activeElement);
    this.showPanel(closes ? "sheet" : "inspector");
    if (closes) this.stage.focus();
    else input("search").focus();
  }

  /** @param {FileSource[]} sources */
  open(sources) {
    if (sources.length === 0) return;
    this.correction.dialog.close();
    this.enqueue(async () => {
      const taken = await this.take(sources);
      // A watch can be slow to begin, and the next drop must not wait for it.
      void this.watch(sources, taken).then((isWatched) => {
        if (taken.hasFailed || element("status").textContent !== taken.message) return;
        say(`${taken.message} ${isWatched ? "Each save will show here." : "Drop it again after each edit."}`);
      });
      if (taken.kind === "sheet") this.showPanel("sheet");
      else if (element("findings").children.length > 0) this.showPanel("project");
      this.stage.focus();
    });
  }

  /** @param {() => Promise<unknown>} work */
  enqueue(work) {
    this.queue = this.queue.then(work).then(() => {}, say);
  }

  /** @param {FileSource[]} sources */
  async take(sources) {
    const files = await listFiles(sources);
    this.tools.ask({ weigh: files.map(({ path, file }) => [path, file.size]) });
    const contents = await Promise.all(files.map(async ({ file }) => new Uint8Array(await file.arrayBuffer())));
    const request = { drop: files.map(({ path }) => path) };
    const taken = /** @type {{kind: DropKind, message: string, hasFailed: boolean}} */ (await this.tools.attempt(request, contents));
    say(taken.hasFailed ? new Error(taken.message) : taken.message);
    this.refresh();
    return { ...taken, stamp: stampOf(files) };
  }

  /**
   * A new game ends the watch of the last one and its edits, and a new sheet that of the last sheet.
   * @param {FileSource[]} sources
   * @param {{kind: DropKind, stamp: string}} taken
   */
  async watch(sources, { kind, stamp }) {
    const ended = { game: ["game", "edit"], sheet: ["sheet"], edit: [""] }[kind];
    for (const own of this.watched) {
      if (ended.includes(own.kind)) own.watcher.stop();
    }
    // A later drop may end the watch while a save is waiting in the queue.
    const takeAgain = async () => this.watched.some((own) => own.watcher === watcher) && this.take(sources);
    /** @type {Watcher} */
    const watcher = new Watcher(sources, () => this.enqueue(takeAgain));
    this.watched = [...this.watched.filter((own) => !ended.includes(own.kind)), { kind, watcher }];
    if (!(await watcher.isWatching)) return false;
    // The browser reports no save that came before the watch began.
    this.enqueue(async () => stampOf(await listFiles(sources)) !== stamp && takeAgain());
    return true;
  }

  refresh() {
    const status = /** @type {Status} */ (this.tools.ask("status"));
    this.sheet.show(status);
    showFindings(status);
  }

  /** @param {number} now */
  animate(now) {
    const ticks = this.clock.takeTicks(now);
    try {
      const parts = this.correction.dialog.open ? [this.correction] : [this.stage, this.sheet, this.inspector];
      if (ticks > 0) parts.forEach((part) => part.play(ticks));
      requestAnimationFrame((next) => this.animate(next));
    } catch (error) {
      say(new Error(`The playground has stopped: ${error}\nReload the page.`));
    }
  }
}

/** @param {Status} status */
function showFindings({ title, findings, waiting }) {
  const describe = (/** @type {Finding} */ { isError, file, line, cause, help, quoted }) => {
    const place = [file, line].filter((part) => part !== null).join(":");
    const item = make("li", { className: isError ? "error" : "" }, make("code", {}, `${isError ? "error" : "warning"} ${place}`), cause);
    if (quoted) item.append(make("pre", {}, quoted.trim()));
    if (help) item.append(make("p", { className: "faint" }, help));
    return item;
  };
  const errors = findings.filter((finding) => finding.isError).length;
  /** @type {(count: number, noun: string) => string} */
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const verdict = findings.length === 0 ? "No problems found." : `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}.`;
  const advice = waiting === null ? "" : ` ${waiting} cannot start, so the last game plays on. A missing file can be dropped by itself.`;
  element("title").textContent = title || "Your game";
  element("verdict").textContent = verdict + advice;
  element("findings").replaceChildren(...findings.map(describe));
  element("count").textContent = findings.length === 0 ? "" : `${findings.length}`;
  element("count").classList.toggle("error", errors > 0);
}

async function openPlayground() {
  say("Loading…");
  const runtimeText = element("runtime").textContent;
  const wasm = await compileRuntime();
  if (!wasm) throw new Error(element("status").dataset.tooOld);
  const runtime = await Runtime.open(wasm, bytesIn("game"), storeUnder("tilewalk-playground"), "open_playground");
  const tools = new Tools(runtime);
  const playground = new Playground(tools);
  const starter = bytesIn("starter");
  const player = JSON.parse(new TextDecoder().decode(bytesIn("player")));
  element("get-starter").addEventListener("click", () => tools.download("starter", [starter]));
  element("export").addEventListener("click", () => tools.download({ export: { ...player, runtime: runtimeText } }));
  playground.listenForFiles();
  playground.listenForKeys();
  playground.refresh();
  playground.stage.focus();
  playground.animate(performance.now());
  say("Your files stay on this computer. You can also paste a picture.");
  Object.assign(window, { tilewalk: { state: () => runtime.state(), sheet: () => tools.ask("heroSheet") } });
  // Files may have been chosen while the engine was loading.
  for (const id of ["open", "open-folder"]) input(id).dispatchEvent(new Event("change"));
}

openPlayground().catch(say);
