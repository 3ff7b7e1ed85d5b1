// Times a tick, its frame and its copy to a canvas, in Chromium: node web/tests/frames.bench.js

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { root, scratch, tilewalk } from "./kit.js";

const folder = join(root, "src/export/page");
const wasm = gunzipSync(readFileSync(join(folder, "runtime.wasm.gz"))).toString("base64");
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

async function measure({ source, wasm, game }) {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const Runtime = new Function(`${source}; return Runtime`)();
  const runtime = await Runtime.open(bytes(wasm), bytes(game), { read: () => null, write: () => true });
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 }).getContext("2d");
  const image = canvas.createImageData(640, 480);
  // Past the title screen, and any opening scene.
  for (let presses = 0; presses < 4; presses++) {
    runtime.press("KeyZ", false);
    runtime.engine.tick(0);
    runtime.release("KeyZ");
    for (let tick = 0; tick < 200; tick++) runtime.engine.tick(0);
  }
  const rounds = [];
  for (let round = 0; round < 15; round++) {
    const began = performance.now();
    for (let frame = 0; frame < 200; frame++) {
      runtime.engine.tick(0);
      image.data.set(runtime.frame());
      canvas.putImageData(image, 0, 0);
    }
    rounds.push((performance.now() - began) / 200);
  }
  return { milliseconds: rounds.sort((a, b) => a - b)[7], tick: runtime.state().tick };
}

for (const name of ["demo", "demo-2"]) {
  const archive = join(scratch, `${name}.tilewalk`);
  tilewalk("export", name, "-o", archive);
  const parts = { source: readFileSync(join(folder, "runtime.js"), "utf8"), wasm, game: readFileSync(archive, "base64") };
  const { milliseconds, tick } = await (await browser.newPage()).evaluate(measure, parts);
  console.log(`${name}: ${milliseconds.toFixed(2)} ms a frame, up to tick ${tick}`);
}
await browser.close();
