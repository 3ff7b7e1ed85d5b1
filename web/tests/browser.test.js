// Drives an exported page in headless Chromium. CHROMIUM is its path, if that is not on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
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
async function onPage({ script, ...options }, work) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  if (script) await context.addInitScript(script);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(address);
  await work(page);
  await context.close();
  assert.deepEqual(faults, []);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function newGame(page) {
  await isLoaded(page);
  await page.click("#cover");
  await press(page, "Enter");
  await ticksPass(page, 1);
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

test("an old browser gets a plain message", () =>
  onPage({ script: () => delete window.DecompressionStream }, async (page) => {
    assert.match(await page.textContent("#message"), /^This browser is too old/);
  }));
