// Drops sheets, maps and games on the playground in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { heroTile, isLoaded, onPageAt, state, ticksPass } from "./chromium.js";
import { root, scratch, tilewalk } from "./kit.js";

const game = join(scratch, "game");
const file = join(scratch, "playground.html");
tilewalk("new", game);
tilewalk("export", game, "-o", file, "--playground");

const report = (...words) => JSON.parse(tilewalk("sheet", "--json", ...words));
const sheet = (page) => page.evaluate(() => window.tilewalk.sheet());
const says = (page, words) => page.locator("#status", { hasText: words }).waitFor();
const picture = (page) => page.evaluate(() => document.getElementById("picture").toDataURL());

function write(name, contents) {
  const path = join(scratch, name);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

function onPlayground(work) {
  return onPageAt(pathToFileURL(file).href, {}, async (page) => {
    await isLoaded(page);
    await work(page);
  });
}

/** Gives the page files, and waits until it says some words. `how` is `choose` or `drop`. */
async function give(page, how, files, words) {
  await page.evaluate(() => document.getElementById("status").replaceChildren());
  if (how === "choose") {
    await page.setInputFiles("#open", files);
  } else {
    // This is the browser's own drop, with handles, and not an event made up by a script.
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await says(page, words);
}

async function download(page, button) {
  const [made] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  const path = join(scratch, "downloads", made.suggestedFilename());
  await made.saveAs(path);
  return path;
}

async function step(page, key) {
  await page.keyboard.press(key);
  await ticksPass(page, 12);
}

/** Presses keys on the correction screen, of which the last keeps the correction. */
async function correct(page, ...keys) {
  await page.keyboard.press("F7");
  await page.waitForSelector("dialog[open]");
  for (const key of keys) await page.keyboard.press(key);
  await says(page, "Corrected");
}

const description = async (page) => readFileSync(await download(page, "Description"), "utf8");

test("a sheet walks, is corrected and is downloaded just as the program would", () => onPlayground(async (page) => {
  const own = write("art/<b>me.png", readFileSync(join(root, "assets/demo/sheets/king.png")));
  await give(page, "choose", [own], "Read <b>me.png");
  assert.deepEqual(await sheet(page), report(own));
  assert.equal(await page.textContent("#sheet-name"), "<b>me.png");
  assert.deepEqual((await page.locator("#clips figcaption").allTextContents()).sort(), report(own).clips);
  const [x, y] = await heroTile(page);
  await step(page, "ArrowDown");
  assert.deepEqual(await heroTile(page), [x, y + 1]);

  const made = [join(scratch, "strip.png"), join(scratch, "preview.gif")];
  tilewalk("sheet", own, "--strip", made[0], "--preview", made[1]);
  assert.ok(readFileSync(await download(page, "Twelve-frame strip")).equals(readFileSync(made[0])));
  assert.ok(readFileSync(await download(page, "GIF")).equals(readFileSync(made[1])));
  assert.equal(await description(page), tilewalk("sheet", own, "--describe"));

  await correct(page, "Enter");
  await give(page, "choose", [own], "as described");
  const others = ["bat", "boy"].map((name) => join(root, `assets/demo/sheets/${name}.png`));
  await give(page, "choose", others, "drop boy.png by itself");
  await give(page, "choose", [own], "as described");

  // A paused game changes only where somebody wears another sheet.
  await page.keyboard.press("KeyP");
  const seen = new Set();
  for (const wearer of ["", "villager"]) {
    await page.selectOption("#wearer", wearer);
    await page.waitForFunction((seen) => !seen.includes(document.getElementById("picture").toDataURL()), [...seen]);
    seen.add(await picture(page));
  }
  assert.deepEqual(await sheet(page), report(join(game, "sheets/hero.png")));
}));

test("a folder of frames is a sheet, and another reading can be chosen", () => onPlayground(async (page) => {
  const frames = join(scratch, "frames");
  const strip = join(root, "assets/builtin/hero.png");
  for (const [index, way] of ["south", "west", "east", "north"].entries()) {
    mkdirSync(join(frames, "walk", way), { recursive: true });
    const keep = `${3 * index}-${3 * index + 2}`;
    execFileSync("convert", [strip, "-crop", "12x1@", "+repage", "(", "-clone", keep, ")", "-delete", "0-11", join(frames, "walk", way, "%d.png")]);
  }
  await give(page, "drop", [frames], "Read frames");
  assert.deepEqual(await sheet(page), report(frames));

  const doubtful = join(scratch, "row.png");
  execFileSync("convert", [strip, "-crop", "12x1@", "+repage", "-delete", "7-11", "+append", doubtful]);
  await give(page, "choose", [doubtful], "Read row.png");
  await page.locator("#readings input").nth(1).check();
  await page.waitForFunction((wanted) => JSON.stringify(window.tilewalk.sheet()) === wanted, JSON.stringify(report(doubtful, "--reading", "1")));
  await give(page, "choose", [await download(page, "Description")], "Read row.png as described");
}));

test("a map names the file that it misses, which can be dropped after", () => onPlayground(async (page) => {
  const map = write("lone/moor.tmx", `<map width="3" height="3" tilewidth="32" tileheight="32">
<tileset firstgid="1" source="../sets/turf.tsx"/><layer><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer></map>`);
  const tileset = write("sets/turf.tsx", '<tileset tilewidth="32" tileheight="32"><image source="art/turf.png" width="32" height="32"/></tileset>');
  execFileSync("convert", ["-size", "32x32", "xc:green", join(scratch, "turf.png")]);
  await give(page, "choose", [map], "turf.tsx");
  assert.match(await page.textContent("#findings"), /moor\.tmx:2.*cannot find.*firstgid/s);
  assert.equal((await state(page)).map, "field");
  await give(page, "choose", [tileset], "Playing moor");
  assert.equal((await state(page)).map, "moor");
  assert.match(await page.textContent("#findings"), /turf\.png/);
  await step(page, "ArrowRight");
  const place = await heroTile(page);
  await give(page, "choose", [join(scratch, "turf.png")], "Reloaded");
  await give(page, "choose", [map], "Reloaded");
  assert.doesNotMatch(await page.textContent("#findings"), /turf/);
  assert.deepEqual(await heroTile(page), place);
}));

test("the starter is downloaded, edited while it plays, and exported", () => onPlayground(async (page) => {
  await page.click("#project-tab");
  const zip = await download(page, "Download the starter");
  execFileSync("python3", ["-m", "zipfile", "-e", zip, scratch]);
  const folder = join(scratch, "my-game");
  assert.match(tilewalk("check", folder), /no problems/);
  await give(page, "drop", [folder], "Playing my-game. Each save will show here.");
  await step(page, "ArrowDown");
  const place = await heroTile(page);

  const story = readFileSync(join(folder, "story.ink"), "utf8");
  writeFileSync(join(folder, "story.ink"), `VAR broken = (\n${story}`);
  await says(page, "story.ink:1");
  await page.getByRole("button", { name: "Export this game" }).click();
  await says(page, "the game has errors");
  writeFileSync(join(folder, "story.ink"), `VAR apples = 7\n${story}`);
  await says(page, "Reloaded");
  assert.equal((await state(page)).variables.apples, 7);
  assert.deepEqual(await heroTile(page), place);

  await give(page, "choose", [join(root, "assets/demo/sheets/king.png")], "Read king.png");
  await page.focus("#sheet-tab");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Export this game" }).click();
  await says(page, "worn only in the playground");
  await page.click("#sheet-tab");
  await page.click("#take-off");
  await page.click("#project-tab");
  const exported = readFileSync(await download(page, "Export this game"), "utf8");
  tilewalk("export", folder, "-o", `${folder}.html`);
  assert.ok(exported === readFileSync(`${folder}.html`, "utf8"));
  assert.ok(!exported.includes('id="open"'));
}));

test("a correction of the game's hero follows the game's edits, and says when it is dropped", () => onPlayground(async (page) => {
  const folder = join(scratch, "corrected");
  cpSync(game, folder, { recursive: true });
  const hero = join(folder, "sheets/hero.png");
  const described = write("corrected/sheets/hero.sheet.toml", tilewalk("sheet", hero, "--describe"));
  const reload = async (words) => {
    await page.evaluate(() => document.getElementById("status").replaceChildren());
    await page.setInputFiles("#open-folder", folder);
    await says(page, words);
    await page.click("#sheet-tab");
  };
  await reload("Reloaded");
  await correct(page, "KeyF", "Enter", "KeyY");
  const flipped = await description(page);
  assert.notEqual(flipped, readFileSync(described, "utf8"));
  await reload("hero.png stays on");
  assert.equal(await description(page), flipped);

  const manifest = readFileSync(join(folder, "game.toml"), "utf8");
  write("corrected/game.toml", manifest.replace('"sheets/hero.png"', '{ file = "sheets/hero.png", scale = 3 }'));
  await reload("hero.png stays on");
  assert.equal(await description(page), flipped.replace(/scale = .*/, "scale = 3"));

  writeFileSync(described, flipped);
  await reload("were dropped: its description in the game has changed");
  assert.ok(await page.isHidden("#take-off"));
}));

test("a dropped sheet stays on in a game whose own hero has its name", () => onPlayground(async (page) => {
  const own = write("named/hero.png", readFileSync(join(root, "assets/demo/sheets/bat.png")));
  await give(page, "choose", [own], "Read hero.png");
  const strip = async () => readFileSync(await download(page, "Twelve-frame strip"));
  const before = await strip();
  const map = write("named/void.tmx", '<map width="1" height="1" tilewidth="32" tileheight="32"><layer><data encoding="csv">0</data></layer></map>');
  await give(page, "choose", [map], "Playing void");
  await page.click("#sheet-tab");
  assert.ok(before.equals(await strip()));
}));

test("a save is seen that comes after the drop but before the watch begins", () => onPlayground(async (page) => {
  await page.evaluate(() => {
    const { prototype } = window.FileSystemObserver;
    const { observe } = prototype;
    const isAllowed = new Promise((resolve) => Object.assign(window, { beginWatch: resolve }));
    prototype.observe = async function (...words) {
      await isAllowed;
      return observe.apply(this, words);
    };
  });
  const folder = join(scratch, "hasty");
  cpSync(game, folder, { recursive: true });
  await give(page, "drop", [folder], "Reloaded");
  write("hasty/story.ink", `VAR apples = 7\n${readFileSync(join(folder, "story.ink"), "utf8")}`);
  await page.evaluate(() => window.beginWatch());
  await page.waitForFunction(() => window.tilewalk.state().variables.apples === 7);
}));

test("an archive plays, and so does a game whose files come with no folders", () => onPlayground(async (page) => {
  const archive = join(scratch, "demo.tilewalk");
  tilewalk("export", "demo", "-o", archive);
  await give(page, "drop", [archive], "Playing");
  assert.equal((await state(page)).map, JSON.parse(tilewalk("render", "demo", "--state", "-")).map);
  const flat = join(scratch, "flat");
  cpSync(join(root, "assets/starter"), flat, { recursive: true });
  await give(page, "choose", execFileSync("find", [flat, "-type", "f"], { encoding: "utf8" }).trim().split("\n"), "Playing");
  assert.equal(await page.textContent("#verdict"), "No problems found.");
  assert.equal((await state(page)).map, "field");
}));

test("a bad or huge file gets a message, and play goes on", () => onPlayground(async (page) => {
  const before = await sheet(page);
  const huge = write("huge.png", "");
  truncateSync(huge, 257 << 20);
  await give(page, "choose", [huge], "past the limit of 256 MiB");
  for (const name of ["bad.png", "bad.aseprite", "bad.tmx", "bad.tilewalk", "notes.txt"]) await give(page, "choose", [write(name, "<img src=x>")], name);
  // No file is known to crash the engine, so this one stands in: it writes over the engine's memory, and then traps.
  await page.evaluate(() => {
    const { set } = Uint8Array.prototype;
    Uint8Array.prototype.set = function (bytes) {
      if (bytes.length !== 12_345) return set.call(this, bytes);
      Object.assign(Uint8Array.prototype, { set });
      new Uint8Array(this.buffer).fill(0);
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await give(page, "choose", [write("crash.png", "x".repeat(12_345))], "is damaged");
  const [x, y] = await heroTile(page);
  await step(page, "ArrowDown");
  assert.deepEqual([await heroTile(page), await sheet(page)], [[x, y + 1], before]);
}));

test("the inspector edits a variable, takes a line and jumps", () => onPlayground(async (page) => {
  const [name] = Object.entries((await state(page)).variables).find(([, value]) => typeof value === "number");
  await page.keyboard.press("F4");
  await page.keyboard.type(name);
  await page.getByRole("textbox", { name, exact: true }).fill("42");
  await page.keyboard.press("Enter");
  assert.equal((await state(page)).variables[name], 42);
  assert.match(await page.textContent("#reply"), /recording/);
  await page.fill("#line", "walk nobody 1 1");
  await page.keyboard.press("Enter");
  assert.match(await page.textContent("#reply"), /unknown actor `nobody`/);
  await page.getByRole("radio", { name: "Places" }).check();
  await page.getByRole("button", { name: "Go: hut", exact: true }).first().click();
  assert.equal((await state(page)).map, "hut");
}));
