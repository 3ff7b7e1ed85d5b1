// What the tests of the page share. TILEWALK is the path of the program.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "tilewalk-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const program = resolve(process.env.TILEWALK ?? join(root, "target/release/tilewalk"));

export function tilewalk(...words) {
  return execFileSync(program, words, { encoding: "utf8" });
}

/** How a replay ends in the program: its state and pixels, or else its error. */
export function ending(game, replay) {
  const picture = join(scratch, "frame.png");
  const ran = spawnSync(program, ["render", game, "--replay", replay, "--state", "-", "-o", picture], { encoding: "utf8" });
  if (ran.status !== 0) return { error: ran.stderr };
  return { state: JSON.parse(ran.stdout), pixels: execFileSync("convert", [picture, "-depth", "8", "rgba:-"], { maxBuffer: 1 << 22 }) };
}
