// Drives an exported page in headless Chromium. CHROMIUM is its path, if that is not on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { ending, scratch, tilewalk } from "./kit.js";

const TITLE = `</title></script><b>@@game@@ & "co"`;
const [game, file] = [join(scratch, "game"), join(scratch, "game.html")];
tilewalk("new", game);
const manifest = readFileSync(join(game, "game.toml"), "utf8");
writeFileSync(join(game, "game.toml"), manifest.replace(/^title = .*$/m, `title = '${TITLE}'`));
tilewalk("export", game, "-o", file);
const address = pathToFileURL(file).href;

// The hero starts just above a trigger, whose scene saves the game and says one line.
const inn = join(scratch, "inn");
mkdirSync(inn);
execFileSync("convert", ["-size", "32x32", "xc:green", join(inn, "grass.png")]);
writeFileSync(join(inn, "game.toml"), 'format = 2\nid = "the-inn"\nstart = "inn.tmx"\nstory = "story.ink"\n');
writeFileSync(join(inn, "story.ink"), "=== rest\n>>> save\nOk.\n-> END\n");
writeFileSync(
  join(inn, "inn.tmx"),
  `<map width="3" height="2" tilewidth="32" tileheight="32">
  <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="grass.png"/></tileset>
  <layer><data encoding="csv">1,1,1,1,1,1</data></layer>
  <objectgroup><object id="1" type="start" x="0" y="0"/><object id="2" type="trigger" x="0" y="32" width="96" height="32">
  <properties><property name="script" value="rest"/></properties></object></objectgroup></map>`,
);
tilewalk("export", inn, "-o", `${inn}.html`);
const innAddress = pathToFileURL(`${inn}.html`).href;

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

const state = (page) => page.evaluate(() => window.tilewalk.state());
const heroTile = async (page) => (await state(page)).actors[0].tile;
const isLoaded = (page) => page.waitForFunction(() => window.tilewalk);

async function ticksPass(page, ticks) {
  await page.waitForFunction((tick) => window.tilewalk.state().tick >= tick, (await state(page)).tick + ticks);
}

/** Runs a test on a fresh page, which must ask for nothing else and throw nothing. */
async function onPage({ script, url = address, ...options }, work) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  if (script) await context.addInitScript(script);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(url);
  await work(page);
  await context.close();
  assert.deepEqual(faults, []);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Takes the title's first item, which is Continue if there is a save, or the one that `keys` move to. */
async function newGame(page, ...keys) {
  await isLoaded(page);
  await page.click("#cover");
  await press(page, ...keys, "Enter");
  await ticksPass(page, 1);
}

async function step(page, key) {
  await press(page, key);
  await ticksPass(page, 12);
}

async function finishTheScene(page) {
  while ((await state(page)).dialogue) await step(page, "KeyZ");
}

/** A stored file, less its first line, which is the time of its writing. */
const stored = (page, name) => page.evaluate((name) => localStorage.getItem(`tilewalk/${name}`)?.replace(/.*\n/, ""), name);
const innSave = (page, name) => stored(page, `saves/the-inn/${name}`);

/** A headless browser hides no tab, so this tells the page what a real one would. */
function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("start, walk, save, reload and continue", () =>
  onPage({}, async (page) => {
    assert.ok(statSync(file).size < 3e6);
    assert.deepEqual([await page.title(), await page.locator("b").count(), await page.locator("canvas").count()], [TITLE, 0, 1]);
    await newGame(page);
    const [x, y] = await heroTile(page);
    await press(page, "ArrowDown");
    await ticksPass(page, 12);
    assert.deepEqual(await heroTile(page), [x, y + 1]);
    await press(page, "Escape", "ArrowDown", "Enter", "Enter");
    await page.reload();
    await newGame(page);
    assert.deepEqual(await heroTile(page), [x, y + 1]);
  }));

test("closing the page keeps unsaved play, and Continue passes over a damaged save", () =>
  onPage({ url: innAddress }, async (page) => {
    await newGame(page);
    await step(page, "ArrowRight");
    await press(page, "F5");
    await step(page, "ArrowRight");
    await page.reload();
    await newGame(page);
    assert.deepEqual(await heroTile(page), [2, 0]);
    await page.reload();
    await page.evaluate(() => localStorage.setItem("tilewalk/saves/the-inn/auto1.json", `${Date.now()}\n{`));
    await newGame(page);
    assert.deepEqual(await heroTile(page), [1, 0]);
  }));

test("a hidden tab keeps the moment before the scene, and a promised save is still written at its end", () =>
  onPage({ url: innAddress }, async (page) => {
    await newGame(page);
    await step(page, "ArrowDown");
    await setHidden(page, true);
    const early = await innSave(page, "auto1.json");
    assert.ok(early);
    await setHidden(page, false);
    await press(page, "F5");
    await setHidden(page, true);
    assert.equal(await innSave(page, "quick.json"), early);
    await setHidden(page, false);
    await finishTheScene(page);
    assert.ok(JSON.parse(await innSave(page, "quick.json")).tick > JSON.parse(early).tick);
  }));

test("a new game's save point keeps the Autosave that it replaces", () =>
  onPage({ url: innAddress }, async (page) => {
    await newGame(page);
    await step(page, "ArrowDown");
    await finishTheScene(page);
    const first = await innSave(page, "auto.json");
    await page.reload();
    await newGame(page, "ArrowDown");
    await step(page, "ArrowRight");
    await step(page, "ArrowDown");
    await finishTheScene(page);
    assert.notEqual(await innSave(page, "auto.json"), first);
    assert.deepEqual([await innSave(page, "auto.json.bak"), await innSave(page, "auto1.json")], [first, first]);
  }));

test("two tabs keep each other's settings", () =>
  onPage({}, async (page) => {
    const other = await page.context().newPage();
    await other.goto(address);
    await isLoaded(other);
    await other.click("#cover");
    await press(other, "ArrowDown", "ArrowDown", "ArrowLeft");
    await other.waitForFunction(() => localStorage.getItem("tilewalk/settings.toml"));
    await page.waitForFunction(() => window.tilewalk && localStorage.getItem("tilewalk/settings.toml"));
    await page.click("#cover");
    await press(page, "ArrowDown", "Enter", "Enter", "KeyU");
    assert.match(await stored(page, "settings.toml"), /volume = 6[^]*up = \["KeyU"\]/);
  }));

test("pause goes by the letter that a key types", () =>
  onPage({}, async (page) => {
    await newGame(page);
    const isUsed = (code, key) => page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", init)), { code, key, cancelable: true });
    assert.deepEqual([await isUsed("KeyP", "l"), await isUsed("KeyR", "p"), await isUsed("KeyP", "з")], [false, true, true]);
  }));

test("a replay leaves the program's frame on the canvas", () =>
  onPage({}, async (page) => {
    const replay = join(scratch, "walk.replay");
    tilewalk("render", game, "--input", "down*8 left*20 fire*3", "--seed", "5", "--record", replay);
    const expected = ending(game, replay);
    await newGame(page);
    assert.deepEqual(await page.evaluate((text) => window.tilewalk.replay(text), readFileSync(replay, "utf8")), expected.state);
    const picture = await page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return document.querySelector("canvas").toDataURL().split(",")[1];
    });
    const options = { input: Buffer.from(picture, "base64"), maxBuffer: 1 << 22 };
    assert.ok(expected.pixels.equals(execFileSync("convert", ["png:-", "-depth", "8", "rgba:-"], options)));
  }));

test("it waits while it has not the keys", () =>
  onPage({}, async (page) => {
    await newGame(page);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const { tick } = await state(page);
    await page.waitForTimeout(300);
    assert.equal((await state(page)).tick, tick);
    await page.click("canvas");
    await ticksPass(page, 1);
  }));

test("a phone plays by touch", () =>
  onPage({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } }, async (page) => {
    await isLoaded(page);
    await page.tap("#cover h1");
    await page.tap("#action");
    await ticksPass(page, 1);
    const [x, y] = await heroTile(page);
    await page.tap("#cross", { position: { x: 80, y: 140 } });
    await ticksPass(page, 12);
    assert.deepEqual(await heroTile(page), [x, y + 1]);
    assert.equal((await page.locator("canvas").boundingBox()).width, 390);
  }));

test("a gamepad starts it and walks", () => {
  const script = () => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  };
  return onPage({ script }, async (page) => {
    await isLoaded(page);
    await page.evaluate(() => (window.pad.buttons[0].pressed = true));
    await ticksPass(page, 1);
    const [, y] = await heroTile(page);
    await page.evaluate(() => (window.pad.axes[1] = 1));
    await page.waitForFunction((y) => window.tilewalk.state().actors[0].tile[1] > y, y);
  });
});

test("in a frame its keys do not scroll the page round it", () =>
  onPage({}, async (page) => {
    writeFileSync(join(scratch, "outer.html"), `<iframe src="game.html" width="640" height="480"></iframe><p style="height:5000px">`);
    await page.goto(pathToFileURL(join(scratch, "outer.html")).href);
    const frame = page.frames()[1];
    await isLoaded(frame);
    await frame.click("#cover");
    await press(page, "Enter", "ArrowDown", "Space", "PageDown");
    await ticksPass(frame, 12);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("blocked storage is told of, and the game plays on", () => {
  const script = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
  return onPage({ script }, async (page) => {
    await isLoaded(page);
    assert.match(await page.textContent("#message"), /storage is full or blocked/);
    await newGame(page);
    await press(page, "F5");
    await ticksPass(page, 2);
  });
});

test("an old browser gets a plain message", async () => {
  for (const script of [() => delete window.DecompressionStream, () => (WebAssembly.validate = () => false)]) {
    await onPage({ script }, (page) => page.getByText(/^This browser is too old.*Chrome 96/s).waitFor());
  }
});
