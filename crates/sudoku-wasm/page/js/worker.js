// Answers the requests of engine.js.

import * as sudoku from "../package/sudoku.js";
import { messageOf } from "./dom.js";

/** @import { Reply, Request } from "./engine.js" */

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer({ module, name, args }) {
  try {
    sudoku.initSync({ module });
    return { answer: Reflect.apply(sudoku[name], undefined, args) };
  } catch (error) {
    // After a trap, such as running out of memory, this worker is of no more use.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { error: messageOf(error) };
  }
}

addEventListener("message", (event) => postMessage(answer(event.data)));
