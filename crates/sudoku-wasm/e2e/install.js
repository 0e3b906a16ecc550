// The package, installed in an app outside the checkout. The app's code is that of the README.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as vite from "vite";
import { launch } from "./browser.js";
import { PACKAGE, ROOT, examples } from "./site.js";

/** @import { TestContext } from "node:test" */

/** @param {string} name */
const packaged = (name) => readFileSync(new URL(name, PACKAGE));

const { version } = JSON.parse(packaged("package.json").toString());
const TARBALL = fileURLToPath(new URL(`target/dist/sudoku-wasm-${version}.tgz`, ROOT));
const FOLDER = fileURLToPath(PACKAGE);
const [FIRST_EXAMPLE, WORKER, WORKER_CALLER] = examples(new URL("README.md", PACKAGE));

/**
 * @param {string} folder
 * @param {string} program
 * @param {string[]} words
 */
function run(folder, program, ...words) {
  return execFileSync(program, words, { cwd: folder, encoding: "utf8" });
}

/**
 * A new app that depends on the package, and lasts as long as the test.
 * @param {TestContext} context
 * @param {string} source
 */
function makeApp(context, source) {
  const app = mkdtempSync(join(tmpdir(), "sudoku-app-"));
  context.after(() => rmSync(app, { recursive: true }));
  const files = {
    "package.json": '{ "type": "module", "private": true }',
    "index.html":
      '<script type="module" src="main.js"></script><script type="module" src="caller.js"></script>',
    "main.js": FIRST_EXAMPLE,
    "caller.js": WORKER_CALLER,
    "worker.js": WORKER,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
  run(app, "npm", "install", "--offline", "--no-audit", "--no-fund", source);
  return app;
}

/**
 * Opens the app, and waits for what its two scripts log.
 * @param {TestContext} context
 * @param {vite.ViteDevServer | vite.PreviewServer} server
 */
async function checkInBrowser(context, server) {
  const page = await (await launch).newPage();
  context.after(() => page.close().then(() => server.close()));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const logs = ["unique hard", "expert"].map((text) =>
    page.waitForEvent("console", (entry) => entry.text() === text),
  );
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  await Promise.race([Promise.all(logs), failure]);
}

/** @param {string} root */
function viteSettings(root) {
  const loopback = { host: "127.0.0.1", port: 0 };
  return { root, logLevel: /** @type {const} */ ("warn"), server: loopback, preview: loopback };
}

for (const [kind, source] of Object.entries({ tarball: TARBALL, folder: FOLDER })) {
  test(`the ${kind} works in Node, and has types`, (context) => {
    const app = makeApp(context, source);
    assert.match(run(app, "node", "main.js"), /^unique hard$/m);
    const tsc = fileURLToPath(new URL("../node_modules/.bin/tsc", import.meta.url));
    run(app, tsc, "--checkJs", "--strict", "--noEmit", "--module", "nodenext", "main.js");
  });

  test(`the ${kind} works under Vite's development server`, async (context) => {
    const server = await vite.createServer(viteSettings(makeApp(context, source)));
    await checkInBrowser(context, await server.listen());
  });

  test(`the ${kind} works in Vite's build, which leaves the embedded module out`, async (context) => {
    const app = makeApp(context, source);
    // In a process of its own, as the development server has set NODE_ENV in this one.
    const command = fileURLToPath(new URL("../node_modules/.bin/vite", import.meta.url));
    execFileSync(command, ["build"], { cwd: app, env: { ...process.env, NODE_ENV: undefined } });
    const assets = readdirSync(join(app, "dist/assets"));
    assert.equal(assets.filter((name) => name.endsWith(".wasm")).length, 1);
    for (const script of assets.filter((name) => name.endsWith(".js"))) {
      assert.ok(readFileSync(join(app, "dist/assets", script)).length < 100_000, script);
    }
    await checkInBrowser(context, await vite.preview(viteSettings(app)));
  });
}

test("the examples of the manual run", (context) => {
  const options = { cwd: makeApp(context, TARBALL), encoding: /** @type {const} */ ("utf8") };
  const [first, killer, game, setting] = examples(new URL("docs/web.md", ROOT)).map((input) =>
    execFileSync("node", ["--input-type=module"], { ...options, input }),
  );
  assert.match(first, /^unique hard$/m);
  assert.equal(killer, "unique\ncage:3:r1c3,r1c4\n");
  assert.equal(game, "solved\n");
  assert.equal(setting, "2 or 4\n2 unique\n");
  const [input] = examples(new URL("docs/apps.md", ROOT));
  assert.match(execFileSync("node", ["--input-type=module"], { ...options, input }), /^mistake\n/);
});

test("the full module has an entry point of its own", (context) => {
  const program = `
    import init, { generate, rate } from "sudoku-wasm/full";
    await init();
    console.log(rate(generate(1, { rules: ["killer"], level: "easy" })).level);`;
  const app = makeApp(context, TARBALL);
  assert.equal(run(app, "node", "--input-type=module", "--eval", program), "easy\n");
});

test("a program that loads the module itself may import either file by its path", (context) => {
  const program = `
    import { readFileSync } from "node:fs";
    import init, { count } from "sudoku-wasm/sudoku.js";
    const file = new URL(import.meta.resolve("sudoku-wasm/sudoku_bg.wasm"));
    await init({ module_or_path: readFileSync(file) });
    console.log(count(".".repeat(16)).count);`;
  const app = makeApp(context, TARBALL);
  assert.equal(run(app, "node", "--input-type=module", "--eval", program), "288\n");
});

test("the tarball holds what npm would pack, with the terms of others' code", () => {
  /** @type {[{ files: { path: string }[] }]} */
  const [{ files }] = JSON.parse(run(FOLDER, "npm", "pack", "--dry-run", "--json"));
  const listed = run(FOLDER, "tar", "-tzf", TARBALL).trim().split("\n");
  assert.deepEqual(listed.sort(), files.map(({ path }) => `package/${path}`).sort());
  assert.ok(listed.includes("package/LICENSE-RUST.html"));
  assert.match(packaged("LICENSE-THIRD-PARTY").toString(), /^wasm-bindgen \S+: MIT OR Apache/m);
});

test("no file names a folder of the machine that built it", () => {
  const folders = [fileURLToPath(ROOT), `${homedir()}/`, "/registry/src/", "/rustlib/"];
  const names = readdirSync(PACKAGE, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((name) => !/^LICENSE|base64|^full$/.test(name))) {
    for (const folder of folders) assert.ok(!packaged(name).includes(folder), `${name}: ${folder}`);
  }
});

test("a browser downloads under 600 KB gzipped", (context) => {
  const sizes = ["sudoku.js", "sudoku_bg.wasm"].map((name) => gzipSync(packaged(name)).length);
  context.diagnostic(`${sizes[0] + sizes[1]} bytes gzipped`);
  assert.ok(sizes[0] + sizes[1] < 600_000);
});
