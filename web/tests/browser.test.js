// Drives an exported page in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { heroTile, isLoaded, onPageAt, state, stored, ticksPass } from "./chromium.js";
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

const onPage = ({ url = address, ...options }, work) => onPageAt(url, options, work);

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
    assert.ok(statSync(file).size < 4e6);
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

test("the page's title is in the browser's language, and has no control codes", () => {
  const translated = join(scratch, "translated");
  cpSync(inn, translated, { recursive: true });
  writeFileSync(join(translated, "game.toml"), `${readFileSync(join(inn, "game.toml"), "utf8")}title = "The Inn"\n`);
  mkdirSync(join(translated, "lang"));
  writeFileSync(join(translated, "lang", "de.po"), 'msgid "The Inn"\nmsgstr "Das\\tGasthaus"\n');
  tilewalk("export", translated, "-o", `${translated}.html`);
  return onPage({ url: pathToFileURL(`${translated}.html`).href, locale: "de-DE" }, async (page) => {
    await newGame(page);
    // `page.title()` would turn a tab into a space by itself.
    assert.equal(await page.locator("#title").textContent(), "Das Gasthaus");
    assert.equal(await page.title(), "Das Gasthaus");
  });
});

test("closing the page keeps unsaved play, and Continue passes over a damaged save", () =>
  onPage({ url: innAddress }, async (page) => {
    await newGame(page);
    await step(page, "ArrowRight");
    await press(page, "F6");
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
    await press(page, "F6");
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
    await press(other, "ArrowDown", "Enter", ...Array(7).fill("ArrowUp"), "ArrowLeft");
    await other.waitForFunction(() => localStorage.getItem("tilewalk/settings.toml"));
    await page.waitForFunction(() => window.tilewalk && localStorage.getItem("tilewalk/settings.toml"));
    await page.click("#cover");
    await press(page, "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter", "Enter", "KeyU");
    assert.match(await stored(page, "settings.toml"), /sound = 6[^]*up = \["KeyU"\]/);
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

test("it waits from when it loses the keys or is hidden until the player acts", () =>
  onPage({}, async (page) => {
    await newGame(page);
    const absences = [
      () => page.evaluate(() => ["blur", "focus"].forEach((type) => dispatchEvent(new Event(type)))),
      () => setHidden(page, true).then(() => setHidden(page, false)),
    ];
    for (const leaveAndReturn of absences) {
      await leaveAndReturn();
      const { tick } = await state(page);
      await page.getByText("Paused, Click or press").waitFor({ state: "attached" });
      assert.equal((await state(page)).tick, tick);
      await page.click("canvas");
      await ticksPass(page, 1);
    }
  }));

test("F5 is left to the browser", () =>
  onPage({}, async (page) => {
    await newGame(page);
    assert.ok(await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "F5", key: "F5", cancelable: true }))));
  }));

test("full screen is remembered, leaving it pauses, and a refusal is explained", () =>
  onPage({}, async (page) => {
    await newGame(page);
    await press(page, "F11");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.reload();
    await newGame(page);
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    await page.getByText("Paused, Click or press").waitFor({ state: "attached" });
    assert.match(await stored(page, "settings.toml"), /full_screen = false/);
    await page.evaluate(() => {
      Object.defineProperty(document, "fullscreenEnabled", { value: false });
      document.documentElement.requestFullscreen = undefined;
    });
    await press(page, "F11");
    await page.getByText("Full screen is not allowed here").waitFor({ state: "attached" });
  }));

test("a phone plays by touch", () =>
  onPage({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } }, async (page) => {
    await isLoaded(page);
    await page.tap("#cover h1");
    await page.tap("#action");
    await ticksPass(page, 1);
    const [x, y] = await heroTile(page);
    await page.tap("#cross", { position: { x: 85, y: 120 } });
    await ticksPass(page, 12);
    assert.deepEqual(await heroTile(page), [x, y + 1]);
    assert.equal((await page.locator("canvas").boundingBox()).width, 390);
  }));

test("a gamepad starts it and walks", () => {
  const script = () => {
    window.pad = { id: "Pad (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  return onPage({ script }, async (page) => {
    await isLoaded(page);
    await page.evaluate(() => (window.pad.buttons[0].pressed = true));
    await ticksPass(page, 1);
    const [, y] = await heroTile(page);
    await page.evaluate(() => (window.pad.axes[1] = 1));
    await page.waitForFunction((y) => window.tilewalk.state().actors[0].tile[1] > y, y);
    await page.evaluate(() => (window.pad.buttons[9].pressed = true));
    await page.getByText("Cross Choose, Square Back").waitFor({ state: "attached" });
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
    assert.match(await page.textContent("#message"), /Storage is full or blocked/);
    await newGame(page);
    await press(page, "F6");
    await ticksPass(page, 2);
  });
});

test("an old browser gets a plain message", async () => {
  const lacksSimd = () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError()));
  for (const script of [() => delete window.DecompressionStream, lacksSimd]) {
    await onPage({ script }, (page) => page.getByText(/^This browser is too old.*Chrome 96/s).waitFor());
  }
});

test("a page opens where workers are forbidden, and in a browser with no `fromBase64`", async () => {
  const forbidsWorkers = () =>
    new MutationObserver((_, observer) => {
      if (!document.head) return;
      document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" }));
      observer.disconnect();
      delete Uint8Array.fromBase64;
    }).observe(document, { childList: true, subtree: true });
  await onPage({ script: forbidsWorkers }, (page) => page.getByText("Click to play").waitFor());
});
