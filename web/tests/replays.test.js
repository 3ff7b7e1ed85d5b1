// Every replay of the project must end alike in the committed runtime and in the program. If not, run web/build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { ending, root, scratch, tilewalk } from "./kit.js";

const page = join(root, "src/export/page");
const Runtime = new Function(`${readFileSync(join(page, "runtime.js"), "utf8")}; return Runtime`)();
const wasm = await WebAssembly.compile(gunzipSync(readFileSync(join(page, "runtime.wasm.gz"))));
const demo = join(root, "assets/demo");
const opened = new Map();

function gameOf(file) {
  if (file === root) return demo;
  return existsSync(join(file, "game.toml")) ? file : gameOf(dirname(file));
}

/** Games whose faults are their point cannot be exported, so they are zipped as they are. */
async function open(game, isSound = game === demo) {
  if (!opened.has(game)) {
    const archive = join(scratch, `${opened.size}.tilewalk`);
    if (isSound) tilewalk("export", game, "-o", archive);
    else execFileSync("python3", ["-m", "zipfile", "-c", archive, game]);
    opened.set(game, await Runtime.open(wasm, readFileSync(archive), { read: () => null, write: () => false }));
  }
  return opened.get(game);
}

function compare(runtime, game, replay) {
  const [expected, text] = [ending(game, replay), readFileSync(replay, "utf8")];
  if (expected.error) {
    const cause = (message) => message.trim().split("\n").findLast((line) => !line.includes("help:")).split(": ").at(-1);
    return assert.throws(() => runtime.replay(text), (error) => cause(error.message) === cause(expected.error));
  }
  runtime.replay(text);
  assert.deepEqual(runtime.state(), expected.state);
  assert.ok(expected.pixels.equals(runtime.frame()), "the pixels differ");
}

const files = readdirSync(join(root, "tests"), { recursive: true }).sort();
const replays = files.filter((name) => name.endsWith(".replay"));
assert.ok(replays.length > 40);

for (const name of replays) {
  const replay = join(root, "tests", name);
  test(name, async () => compare(await open(gameOf(replay)), gameOf(replay), replay));
}

// The recipes have nearly all that the engine can do, and their cases hold input text.
for (const name of files.filter((name) => name.startsWith("recipes/") && name.endsWith(".toml"))) {
  const input = readFileSync(join(root, "tests", name), "utf8").match(/^input = (["'])(.*)\1$/m)?.[2];
  const [game, replay] = [gameOf(join(root, "tests", name)), join(scratch, "recipe.replay")];
  if (input === undefined) continue;
  test(name, async () => {
    tilewalk("render", game, "--input", input.replaceAll('\\"', '"'), "--record", replay, "--force");
    compare(await open(game, true), game, replay);
  });
}

test("the second game is played to its end", async () => {
  const input = readFileSync(join(root, "tests/demo-2/by_goals.toml"), "utf8").split('"""')[1];
  const [game, replay] = [join(root, "assets/demo-2"), join(scratch, "second.replay")];
  tilewalk("render", game, "--input", input, "--record", replay);
  const runtime = await open(game, true);
  compare(runtime, game, replay);
  assert.ok(runtime.state().ended);
});

test("the demo's music is mixed", async () => {
  const runtime = await open(demo);
  runtime.engine.tick(0);
  assert.ok(runtime.samples(44100).some((sample) => Math.abs(sample) > 0.01));
});
