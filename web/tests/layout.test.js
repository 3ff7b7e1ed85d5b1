// Checks where the touch buttons go on screens of every size, with no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "./kit.js";

const layOut = new Function(`${readFileSync(join(root, "src/export/page/layout.js"), "utf8")}; return layOut`)();

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("the buttons are large enough, on the screen, and off the picture and each other", () => {
  for (let width = 320; width <= 1024; width += 8) {
    for (let height = 260; height <= 1366; height += 7) {
      const boxes = Object.entries(layOut(width, height, true));
      for (const [index, [id, box]] of boxes.entries()) {
        const where = `${id} at ${width}x${height}`;
        assert.ok(box.width >= 44 && box.height >= 44, where);
        assert.ok(box.x >= 0 && box.y > -0.01 && box.x + box.width <= width && box.y + box.height < height + 0.01, where);
        assert.equal(boxes.slice(index + 1).find(([, other]) => overlap(box, other))?.[0], undefined, where);
      }
    }
  }
});

test("the picture is as large as the buttons allow", () => {
  const widths = [[390, 844, true], [667, 375, true], [1280, 480, false]].map((screen) => layOut(...screen).picture.width);
  assert.deepEqual(widths, [390, 435, 640]);
});
