// Plays an exported page by the mouse alone and by touch alone, and reads it as a screen reader would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { heroTile, isLoaded, onPageAt, state, stored, ticksPass } from "./chromium.js";
import { scratch, tilewalk } from "./kit.js";

// The map is exactly one screen, so tile (x, y) is at 32 times that. Ann stands at (9, 5).
const game = join(scratch, "market");
mkdirSync(game);
execFileSync("convert", ["-size", "32x32", "xc:green", join(game, "grass.png")]);
writeFileSync(
  join(game, "game.toml"),
  `format = 2\nid = "market"\ntitle = "Market"\nstart = "market.tmx"\nstory = "story.ink"
[items]\npear = { price = 1 }\nplum = { price = 2, text = "Ripe." }
[words]\nclick_to_play = "Klicken"\nbag = "Tasche"`,
);
writeFileSync(join(game, "story.ink"), "VAR gold = 9\n=== ann\nAnn: Hello.\nBuying?\n+ [No]\n+ [Yes]\n>>> shop gold pear plum\n- -> END\n");
writeFileSync(
  join(game, "market.tmx"),
  `<map width="20" height="15" tilewidth="32" tileheight="32">
  <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="grass.png"/></tileset>
  <layer><data encoding="csv">${Array(300).fill(1)}</data></layer>
  <objectgroup><object id="1" type="start" x="160" y="160"/><object id="2" type="npc" x="288" y="160">
  <properties><property name="script" value="ann"/><property name="behavior" value="still"/></properties></object></objectgroup></map>`,
);
tilewalk("export", game, "-o", `${game}.html`);
const address = pathToFileURL(`${game}.html`).href;

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 667, height: 375 } };
const ANN = [304, 176];
const SECOND_CHOICE = [590, 345];
const SECOND_WARE = [300, 136];

/** Waits until a screen reader has been given these words. */
const hears = (page, words) => page.locator("#reader").getByText(words).waitFor({ state: "attached" });

/** Where a pixel of the picture is in the viewport. */
async function onScreen(page, [across, down]) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  return [x + (across * width) / 640, y + (down * width) / 640];
}

/** Talks to Ann, and comes to her shop. */
async function goShopping(page, press) {
  await press([208, 240]);
  await page.waitForFunction(() => `${window.tilewalk.state().actors[0].tile}` === "6,7");
  await press(ANN);
  await hears(page, "Ann: Hello.");
  await ticksPass(page, 5);
  await press([100, 100]);
  await hears(page, "No, 1/2");
  await ticksPass(page, 12);
  await press(SECOND_CHOICE);
  await hears(page, "Shop, gold 9");
  await ticksPass(page, 12);
}

async function assertSaved(page) {
  await hears(page, "Slot 1 written");
  assert.ok(await stored(page, "saves/market/slot1.json"));
  const { variables } = await state(page);
  assert.deepEqual([variables.gold, variables.plum], [7, 1]);
}

test("a mouse alone plays from the start to a save", () =>
  onPageAt(address, {}, async (page) => {
    const click = async (at, options) => page.mouse.click(...(await onScreen(page, at)), options);
    await isLoaded(page);
    await page.getByText("Klicken").click();
    await page.mouse.move(...(await onScreen(page, [320, 413])));
    await hears(page, "Options, 2/2");
    await click([320, 387]);
    await goShopping(page, click);
    await page.mouse.wheel(0, 100);
    await hears(page, "plum, 2, You have 0, Ripe., 2/2");
    await click(SECOND_WARE);
    await hears(page, "You have 1");
    await click(SECOND_WARE, { button: "right" });
    await page.waitForFunction(() => !window.tilewalk.state().menu);
    await click([600, 12]);
    await hears(page, "Continue, 1/4");
    await click([320, 222]);
    await hears(page, "Slot 1, empty");
    await click([320, 240]);
    await assertSaved(page);
  }));

test("touch alone plays from the start to a save", () =>
  onPageAt(address, PHONE, async (page) => {
    const tap = async (at) => page.touchscreen.tap(...(await onScreen(page, at)));
    const buttons = () => page.locator("#touch > div:visible").allTextContents();
    await isLoaded(page);
    await page.getByText("Tap to play").tap();
    await hears(page, "Market, A Choose");
    await tap([320, 360]);
    await ticksPass(page, 2);
    assert.deepEqual(await buttons(), ["", "A", "Run", "Tasche", "Menu"]);
    await goShopping(page, tap);
    await tap(SECOND_WARE);
    await hears(page, "plum, 2, You have 0");
    await tap(SECOND_WARE);
    await hears(page, "You have 1");
    await page.tap("#fire");
    await page.waitForFunction(() => !window.tilewalk.state().menu);
    await page.tap("#menu");
    await hears(page, "Continue, 1/4");
    // This thumb is well to the side of the arrow.
    await page.tap("#cross", { position: { x: 105, y: 115 } });
    await hears(page, "Save, 2/4");
    await page.tap("#action");
    await hears(page, "Slot 1, empty");
    await tap([320, 195]);
    await assertSaved(page);
    assert.notDeepEqual(await heroTile(page), [5, 5]);
  }));

test("nothing lies under a notch", () =>
  onPageAt(address, PHONE, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await isLoaded(page);
    await page.tap("#cover");
    await page.tap("#action");
    await ticksPass(page, 2);
    for (const part of await page.locator("canvas, #touch > div:visible").all()) {
      const { x, y, width, height } = await part.boundingBox();
      assert.ok(x >= 47 && x + width <= 667 - 47 && y + height <= 375 - 21);
    }
  }));

test("the browser's wish for less motion is the option's default", () =>
  onPageAt(address, { reducedMotion: "reduce" }, async (page) => {
    await isLoaded(page);
    await page.click("#cover");
    for (const key of ["ArrowDown", "NumpadEnter", "ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await hears(page, "Less flashing and shaking, on");
  }));
