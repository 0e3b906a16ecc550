// The page's way to the package. Calls that never search are made on the spot. Searches go to a
// worker, one at a time, and ending that worker cancels them.

import init from "../package/sudoku.js";

export * from "../package/sudoku.js";

/** @typedef {typeof import("../package/sudoku.js")} Package */
/** @typedef {"read" | "solve" | "count" | "rate" | "hint" | "generate" | "complete"} Search */
/** @typedef {{ module: WebAssembly.Module, name: Search, args: unknown[] }} Request */
/** @typedef {{ answer: unknown } | { error: string }} Reply */

// Compiled once, so that a fresh worker is ready at once.
const response = await fetch(new URL("../package/sudoku_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
const module = await WebAssembly.compile(await response.arrayBuffer());
await init({ module_or_path: module });

/** How a cancelled search ends. */
export class Cancelled extends Error {}

/** @type {Worker | undefined} */
let worker;
/** @type {((reason: Error) => void) | undefined} */
let rejectRunning;

/**
 * Calls a function of the package in the worker, in place of any search that is running.
 * @template {Search} Name
 * @param {Name} name
 * @param {Parameters<Package[Name]>} args
 * @returns {Promise<ReturnType<Package[Name]>>}
 */
export function search(name, ...args) {
  cancelSearch();
  return new Promise((resolve, reject) => {
    rejectRunning = reject;
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => abandon(new Error(event.message || "the worker could not start"));
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      rejectRunning = undefined;
      if ("error" in data) reject(new Error(data.error));
      else resolve(/** @type {ReturnType<Package[Name]>} */ (data.answer));
    };
    worker.postMessage(/** @satisfies {Request} */ ({ module, name, args }));
  });
}

/** Ends the running search, if there is one. */
export function cancelSearch() {
  if (rejectRunning) abandon(new Cancelled());
}

/** @param {Error} reason */
function abandon(reason) {
  worker?.terminate();
  rejectRunning?.(reason);
  worker = rejectRunning = undefined;
}
