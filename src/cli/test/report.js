// The script of the page that `tilewalk test --report` writes: zoom, the slider, films, and the command that accepts.

const FRAME_WIDTH = 640;
const FRAME_HEIGHT = 480;

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
function inputs(root, selector) {
  return /** @type {HTMLInputElement[]} */ (all(root, selector));
}

const zoom = /** @type {HTMLSelectElement} */ (document.getElementById("zoom"));

/**
 * Cuts between expected and actual where the slider says, across the part that is in view.
 * @param {HTMLElement} article
 */
function placeCut(article) {
  const [slider] = inputs(article, "[type=range]");
  const [pane] = all(article, ".frame:not([hidden]) .pane");
  if (slider && pane) {
    const line = (pane.clientWidth * Number(slider.value)) / 100;
    article.style.setProperty("--line", `${line}px`);
    article.style.setProperty("--cut", `${pane.scrollLeft + line}px`);
  }
}

/**
 * Scales the frame that is shown, and scrolls to its change.
 * @param {HTMLElement} article
 */
function layOut(article) {
  const [frame] = all(article, ".frame:not([hidden])");
  if (!frame) return;
  const panes = all(frame, ".pane");
  const scale = Number(zoom.value) || panes[0].clientWidth / FRAME_WIDTH;
  article.style.setProperty("--scale", String(scale));
  for (const pane of panes) {
    const left = Number(frame.dataset.x ?? FRAME_WIDTH / 2) * scale - pane.clientWidth / 2;
    const top = Number(frame.dataset.y ?? FRAME_HEIGHT / 2) * scale - pane.clientHeight / 2;
    pane.scrollTo(left, top);
  }
  for (const stop of all(article, "[data-stop]")) {
    stop.classList.toggle("current", stop.dataset.stop === frame.dataset.tick);
  }
  placeCut(article);
}

/**
 * Carries out one of a failure's buttons.
 * @param {HTMLElement} article
 * @param {DOMStringMap} button
 */
function press(article, { cut, step, stop }) {
  if (cut) {
    inputs(article, "[type=range]")[0].value = cut;
    placeCut(article);
    return;
  }
  const frames = all(article, ".frame");
  const next = (frames.findIndex((frame) => !frame.hidden) + Number(step) + frames.length) % frames.length;
  for (const [index, frame] of frames.entries()) {
    frame.hidden = stop ? frame.dataset.tick !== stop : index !== next;
  }
  layOut(article);
}

/**
 * Quotes a word for a shell. Double quotes suit every shell, so they are used wherever they are enough.
 * @param {string} word
 */
function quote(word) {
  if (/^[\w@.,/:=+-]+$/.test(word)) return word;
  return /["$`\\!%]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/**
 * @param {string} name
 * @param {string} value
 */
function option(name, value) {
  return value.startsWith("-") ? [`${name}=${value}`] : [name, value];
}

/**
 * A failure's causes. There are none unless all of them are known.
 * @param {HTMLInputElement} box
 * @returns {string[]}
 */
function causesOf(box) {
  return JSON.parse(box.dataset.causes ?? "[]");
}

/**
 * Whether `--cause` with these names would accept a failure. Like the program, this ignores letter case.
 * @param {string[]} causes
 * @param {HTMLInputElement} box
 */
function accepts(causes, box) {
  const named = causes.map((cause) => cause.toLowerCase());
  const own = causesOf(box);
  return own.length > 0 && own.every((cause) => named.includes(cause.toLowerCase()));
}

/** Names causes as far as that accepts nothing unticked, and names the rest of what is ticked by its files. */
function buildCommand() {
  const boxes = inputs(document, "[data-baseline]");
  const ticked = boxes.filter((box) => box.checked);
  const unticked = boxes.filter((box) => !box.checked);
  /** @type {string[]} */
  let causes = [];
  for (const box of ticked) {
    const more = [...new Set([...causes, ...causesOf(box)])];
    if (!unticked.some((other) => accepts(more, other))) causes = more;
  }
  const rest = ticked.filter((box) => !accepts(causes, box));
  /** @type {string[]} */
  const words = [
    ...JSON.parse(all(document, "main")[0].dataset.command ?? "[]"),
    ...causes.flatMap((cause) => option("--cause", cause)),
    ...rest.flatMap((box) => option("--baseline", box.dataset.baseline ?? "")),
  ];
  all(document, "#command")[0].textContent = ticked.length > 0 ? words.map(quote).join(" ") : "";
}

function layOutAll() {
  document.body.classList.toggle("zoomed", zoom.value !== "0");
  all(document, "article").forEach(layOut);
}

for (const section of all(document, "section")) {
  const [whole] = inputs(section, ".all");
  const boxes = inputs(section, "[data-baseline]");
  section.addEventListener("change", (event) => {
    if (!whole) return;
    if (event.target === whole) {
      for (const box of boxes) box.checked = whole.checked;
    }
    whole.checked = boxes.every((box) => box.checked);
    whole.indeterminate = !whole.checked && boxes.some((box) => box.checked);
    buildCommand();
  });
}

for (const article of all(document, "article")) {
  article.addEventListener("input", () => placeCut(article));
  for (const button of all(article, "button")) {
    button.addEventListener("click", () => press(article, button.dataset));
  }
  for (const pane of all(article, ".pane")) {
    pane.addEventListener("scroll", () => {
      for (const other of all(article, ".frame:not([hidden]) .pane")) {
        if (other !== pane) other.scrollTo(pane.scrollLeft, pane.scrollTop);
      }
      placeCut(article);
    });
  }
}

zoom.addEventListener("change", layOutAll);
window.addEventListener("resize", layOutAll);
window.addEventListener("load", layOutAll);
layOutAll();
