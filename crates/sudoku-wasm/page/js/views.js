// Shows the view that the address names.

import { currentAddress } from "./address.js";
import { find } from "./dom.js";
import { cancelSearch } from "./engine.js";
import { ExploreView } from "./explore.js";
import { GenerateView } from "./generate.js";
import { SolveView } from "./solve.js";

const views = Object.entries({
  solve: SolveView,
  generate: GenerateView,
  explore: ExploreView,
}).map(([name, View]) => {
  const section = find(document, `#${name}-view`, HTMLElement);
  const link = find(document, `nav [href="#${name}"]`, HTMLAnchorElement);
  return { name, section, link, view: new View(section) };
});

function followAddress() {
  cancelSearch();
  const { name, settings } = currentAddress();
  const chosen = views.find((view) => view.name === name) ?? views[0];
  for (const { section, link } of views) {
    section.hidden = section !== chosen.section;
    link.ariaCurrent = section.hidden ? null : "page";
  }
  document.title = `${chosen.link.textContent} · Sudoku`;
  chosen.view.open(settings);
}

addEventListener("keydown", (event) => event.key === "Escape" && cancelSearch());
addEventListener("hashchange", followAddress);
followAddress();
