// Nothing is lost to a reload, the Back button, another tab, bad storage or a missing network.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { User, pageTest } from "./browser.js";
import { EASY, EASY_SOLUTION, HARD } from "./puzzles.js";
import { ADDRESS } from "./site.js";

const BEGUN = EASY.replace(".", "4");

pageTest("entries and notes outlast a reload, Back and Forward", async (user) => {
  await user.visit(`#solve?puzzle=${EASY}`);
  await user.cell(1, 3).press("4");
  await user.press("Notes");
  await user.cell(1, 4).press("6");
  await user.reload();
  await user.sees(BEGUN);
  await user.paste(HARD);
  await user.cell(1, 2).press("1");
  await user.page.goBack();
  await user.sees(BEGUN);
  assert.equal(await user.describes(1, 4), "notes 6");
  await user.page.goForward();
  await user.sees(HARD.replace(".", "1"));
  await user.press("Edit");
  await user.sees(HARD);
  await user.switchTo("Play");
  await user.sees(HARD.replace(".", "1"));
});

pageTest("two tabs play one game", async (user) => {
  const other = new User(await user.page.context().newPage());
  for (const tab of [user, other]) await tab.visit(`#play?puzzle=${EASY}`);
  await other.cell(1, 3).press("4");
  await user.page.bringToFront();
  await user.sees(BEGUN);
});

pageTest("damaged or full storage gets a message, and the game goes on", async (user) => {
  await user.visit(`#play?puzzle=${EASY}`);
  await user.cell(1, 3).press("4");
  await user.switchTo("Set");
  await user.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"progress":');
    localStorage.setItem("sudoku:v1:draft", '{"size":9,"puzzle":[1,2]}');
  });
  await user.visit(`#play?puzzle=${EASY}`);
  await user.page.getByText("is damaged").waitFor();
  await user.page.getByRole("button", { name: "Dismiss" }).click();
  assert.equal(await user.board(), EASY);

  await user.page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem(`ballast ${length}`, "x".repeat(length));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await user.cell(1, 3).press("4");
  await user.page.getByText("storage is full").waitFor();
  await user.cell(1, 4).press("6");
  assert.equal(await user.board(), BEGUN.replace(".", "6"));
});

/**
 * Has the user reach the site under a folder of another server, and returns a way to stop that.
 * @param {User} user
 */
async function connect(user) {
  const server = createServer((request, response) => {
    get(ADDRESS + request.url?.replace("/games/", ""), (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.headers));
    });
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  user.address = `http://127.0.0.1:${port}/games/`;
  return () => server.close().closeAllConnections();
}

/** @param {User} user */
async function cancelAndGenerate(user) {
  // No 4x4 puzzle is this hard, so the search goes on until it is cancelled.
  await user.page.evaluate(() => (location.hash = "#generate?size=4&rules=diagonal&level=hard"));
  await user.press("Cancel", "Generate");
  await user.reads("Easy, with");
}

pageTest("after one visit, the page opens and works without its server", async (user) => {
  const disconnect = await connect(user);
  await user.visit("#explore");
  await user.page.getByText("works offline").waitFor();
  disconnect();
  await user.visit(`#play?puzzle=${EASY}`);
  await user.press("Solve");
  await user.sees(EASY_SOLUTION);
  await cancelAndGenerate(user);
});

pageTest("an open page needs no server, even where it can keep no copy", async (user) => {
  const disconnect = await connect(user);
  await user.page.addInitScript(() =>
    Object.defineProperty(window, "caches", { value: undefined }),
  );
  await user.visit("#set");
  disconnect();
  await cancelAndGenerate(user);
  assert.equal(await user.page.getByText("works offline").isVisible(), false);
});
