// Odds can take a moment, so they are fetched one at a time once the page is on the screen.

import { page } from "./live.js";
import { ask } from "./server.js";
import { sheet } from "./sheet.js";

let known = new Map();
let knownAt = "";
let isFetching = false;

// It shows those that are known, and returns an action whose odds are not.
function showKnown() {
  const moment = `${page.dataset.edition} ${page.dataset.head}`;
  if (moment !== knownAt) [known, knownAt] = [new Map(), moment];
  const wanted = {};
  // An open form's come first, and then the page's from the top.
  for (const element of [sheet, page].flatMap((each) => [...each.querySelectorAll("[data-odds]")])) {
    const odds = known.get(element.dataset.odds);
    if (odds) element.textContent = odds[element.dataset.length] ?? "";
    else wanted[element.dataset.length] ??= element.dataset.odds;
  }
  return wanted.full ?? wanted.brief;
}

async function fill() {
  let wanted = showKnown();
  if (isFetching) return;
  isFetching = true;
  while (wanted) {
    const into = known;
    // An action that rolls for nothing has none.
    into.set(wanted, await ask("odds", JSON.parse(wanted)).catch(() => ({})));
    wanted = showKnown();
  }
  isFetching = false;
}

document.addEventListener("redrawn", fill);
sheet.addEventListener("redrawn", fill);
sheet.addEventListener("shown", fill);
fill();
