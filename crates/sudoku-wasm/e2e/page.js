// What holds for all the views.

import axe from "axe-core";
import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY } from "./puzzles.js";

/** @import { BrowserContextOptions } from "playwright-core" */

/** @type {Record<string, BrowserContextOptions>} */
const DEVICES = {
  "a small phone": { viewport: { width: 320, height: 568 }, hasTouch: true },
  "a dark desktop": { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
};

/** A link to each view, and what it says once it is ready. */
const VIEWS = {
  [`#solve?puzzle=${EASY}`]: "30 clues",
  "#generate?seed=1": "Medium, with",
  "#explore": "grids complete them",
};

for (const [name, device] of Object.entries(DEVICES)) {
  pageTest(
    `each view fits ${name}, and passes an accessibility audit`,
    async (user) => {
      for (const [link, readiness] of Object.entries(VIEWS)) {
        await user.visit(link);
        await user.reads(readiness);
        const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, device.viewport?.width);
        await user.page.evaluate(axe.source);
        const { violations } = await user.page.evaluate(() => axe.run());
        const faults = violations.map(({ help, nodes }) => `${help}: ${nodes[0].html}`);
        assert.deepEqual(faults, []);
      }
    },
    device,
  );
}

pageTest("text from a link or a paste stays text", async (user) => {
  const markup = "<i id=stray>x</i>";
  const stray = user.page.locator("#stray");
  const links = ["#generate?seed=", "#generate?level=", "#explore?top="];
  for (const link of links) {
    await user.visit(link + encodeURIComponent(markup));
    await user.reads(markup);
    assert.equal(await stray.count(), 0);
  }
  await user.visit(`#solve?puzzle=${encodeURIComponent(markup)}`);
  await user.reads("could not be read");
  await user.paste(JSON.stringify({ symbols: "<b>&", puzzle: [1, 2, 3, 4, ...Array(12).fill(0)] }));
  await user.reads("4 clues");
  assert.equal(await user.board(), "<b>&............");
  await user.paste(JSON.stringify({ rules: [markup], puzzle: Array(16).fill(0) }));
  await user.reads(markup);
  assert.equal(await stray.count(), 0);
});
