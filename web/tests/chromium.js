// Opens exported pages in headless Chromium. CHROMIUM is its path, if that is not on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export const state = (page) => page.evaluate(() => window.tilewalk.state());
export const heroTile = async (page) => (await state(page)).actors[0].tile;
export const isLoaded = (page) => page.waitForFunction(() => window.tilewalk);

export async function ticksPass(page, ticks) {
  await page.waitForFunction((tick) => window.tilewalk.state().tick >= tick, (await state(page)).tick + ticks);
}

/** Runs a test on a fresh page, which must ask for nothing else and throw nothing. */
export async function onPageAt(url, options, work) {
  // Chromium 156 can crash if files are watched in one private context after another has closed, so no browser is shared.
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  await onPageOf(browser, url, options, work).finally(() => browser.close());
}

async function onPageOf(browser, url, { script, ...options }, work) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(120_000);
  if (script) await context.addInitScript(script);
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|blob):/.test(request.url()) || faults.push(request.url()));
  await page.goto(url);
  await work(page);
  await context.close();
  assert.deepEqual(faults, []);
}

/** A stored file, less its first line, which is the time of its writing. */
export const stored = (page, name) => page.evaluate((name) => localStorage.getItem(`tilewalk/${name}`)?.replace(/.*\n/, ""), name);
