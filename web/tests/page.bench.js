// Times exported pages in Chromium: node web/tests/page.bench.js
// With TILEWALK_RIVAL, that program's pages take turns with this one's.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { program, scratch } from "./kit.js";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function open(file, slowdown) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  // The page sets `window.tilewalk` once it has drawn its title.
  await page.addInitScript(() => {
    Object.defineProperty(window, "tilewalk", { set() { window.opened = performance.now(); } });
  });
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => window.opened, null, { polling: 500 });
  return page;
}

/** Runs in the page. A frame is a tick, its drawing, and its copy to the canvas. */
async function timeFrames() {
  const Player = new Function("return Player")();
  const player = await new Promise((found) => (Player.prototype.animate = function () { found(this); }));
  const { runtime } = player;
  // Past the title screen, and any opening scene.
  for (let presses = 0; presses < 4; presses++) {
    runtime.press("KeyZ", "z", false);
    runtime.engine.tick(0, 0);
    runtime.release("KeyZ");
    for (let tick = 0; tick < 200; tick++) runtime.engine.tick(0, 0);
  }
  const rounds = [];
  for (let round = 0; round < 9; round++) {
    const began = performance.now();
    for (let frame = 0; frame < 100; frame++) {
      runtime.engine.tick(0, 0);
      player.draw();
    }
    rounds.push((performance.now() - began) / 100);
  }
  return rounds;
}

for (const game of ["demo", "demo-2"]) {
  const entrants = [program, process.env.TILEWALK_RIVAL].filter(Boolean).map((path, index) => {
    const file = join(scratch, `${game}-${index}.html`);
    execFileSync(path, ["export", game, "-o", file]);
    return { path, file, openings: [], frames: [] };
  });
  for (let round = 0; round < 3; round++) {
    for (const { file, openings, frames } of entrants) {
      const slow = await open(file, 4);
      openings.push(await slow.evaluate(() => window.opened));
      await slow.close();
      const page = await open(file, 1);
      frames.push(...(await page.evaluate(timeFrames)));
      await page.close();
    }
  }
  for (const { path, file, openings, frames } of entrants) {
    const size = `${(statSync(file).size / 1e6).toFixed(2)} MB`;
    const opening = `${median(openings).toFixed(0)} ms to the title at a quarter speed`;
    console.log(`${game} by ${path}: ${size}, ${opening}, ${median(frames).toFixed(2)} ms a frame`);
  }
}
await browser.close();
