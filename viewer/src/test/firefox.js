/** Loads and steps each kind of page in Firefox, from disk. Needs a build, and firefox-esr. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "breadth-"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
  // With reduced motion a page stands still until it is told to move.
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

for (const line of readFileSync(join(root, "viewer/src/test/pages.txt"), "utf8")
  .trim()
  .split("\n")) {
  test(line, async () => {
    const [output, file] = [join(folder, "output.txt"), join(folder, "page.html")];
    writeFileSync(output, breadth("solve", ...line.split(" ")));
    breadth("view", ...line.split(" "), "--compare", output, "-o", file);

    const page = await browser.newPage();
    /** @type {unknown[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector(".caption:not(:empty)");
    for (const tab of /** @type {const} */ (["1", "2", "3"])) {
      const start = await press(page, tab);
      assert.match(start.position, /^0 \//);
      assert.match((await press(page, "ArrowRight")).position, /^1 \//);
      const end = await press(page, "End");
      assert.match(end.position, /^(\d+) \/ \1$/);
      assert.notEqual(end.caption, start.caption);
      assert.ok(end.picture !== start.picture, "the picture changes");
    }
    assert.deepEqual(errors, []);
    await page.close();
  });
}

/** @param {string[]} words */
function breadth(...words) {
  return execFileSync(join(root, "cli/target/app/bin/breadth"), words, { cwd: root });
}

/**
 * Presses a key, and tells what the page then shows.
 * @param {import("puppeteer-core").Page} page
 * @param {import("puppeteer-core").KeyInput} key
 */
async function press(page, key) {
  await page.keyboard.press(key);
  return page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return {
      position: document.querySelector("#position")?.textContent ?? "",
      caption: document.querySelector(".caption")?.textContent,
      picture: document.querySelector("canvas")?.toDataURL(),
    };
  });
}
