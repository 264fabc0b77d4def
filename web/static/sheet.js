// The sheet beside the page, which holds a form or an answer. Others' play never closes it.

import { page } from "./live.js";
import { morph, parsed } from "./morph.js";
import { ask } from "./server.js";
import { complain } from "./toast.js";

const TYPING_MS = 200;
const ANOTHER_CAMPAIGN = "Another campaign has been opened since this form was. Close it, or open that campaign again.";

export const sheet = document.getElementById("sheet");

let opener = null;
let openedAt;
let latestRequest = 0;
let timer;

export const form = () => sheet.querySelector("form");

const isOfAnotherCampaign = () => openedAt !== page.dataset.table;

// A form keeps what was typed while another campaign is open, but it is never sent to that one.
export function requireItsCampaign() {
  if (isOfAnotherCampaign()) throw new Error(ANOTHER_CAMPAIGN);
}

export function show(html) {
  if (!sheet.open) opener = document.activeElement;
  openedAt = page.dataset.table;
  latestRequest++;
  delete sheet.dataset.stale;
  sheet.replaceChildren(parsed(html).body.firstElementChild);
  sheet.show();
  firstToFill().focus();
  document.activeElement.closest(".roll")?.scrollIntoView({ block: "nearest" });
  sheet.dispatchEvent(new Event("shown"));
}

function firstToFill() {
  const inputs = sheet.querySelectorAll(".body :is(input, select, textarea)");
  const typed = [...inputs].filter((each) => each.checkVisibility() && each.type !== "hidden");
  const isReady = sheet.querySelector("#send[aria-disabled=false]");
  if (isReady) return typed.find((each) => each.type === "text" && each.value) ?? isReady;
  const empty = typed.filter((each) => !each.value);
  return empty.find((each) => each.closest(".roll")) ?? empty[0] ?? typed[0] ?? sheet.querySelector(".close");
}

export function close() {
  const hadFocus = sheet.contains(document.activeElement);
  latestRequest++;
  clearTimeout(timer);
  delete sheet.dataset.stale;
  sheet.close();
  sheet.replaceChildren();
  if (hadFocus) opener?.focus({ preventScroll: true });
}

export async function openForm(post) {
  show((await ask("form", post)).sheet);
}

// The server reads the entries, and draws the form again with what they would do. `replaced`
// gives the values of a field that no input holds yet.
export async function redraw(replaced = {}) {
  clearTimeout(timer);
  if (!form()) return;
  if (isOfAnotherCampaign()) {
    delete sheet.dataset.stale;
    return;
  }
  const number = ++latestRequest;
  const { fields, ...post } = JSON.parse(form().dataset.post);
  const kept = [...new FormData(form())].filter(([name]) => !(name in replaced));
  const added = Object.entries(replaced).flatMap(([name, values]) => values.map((value) => [name, value]));
  const reply = await ask("form", { ...post, entries: [...kept, ...added] });
  if (number !== latestRequest) return;
  for (const name in replaced) for (const input of form().querySelectorAll(`[name="${name}"]`)) input.remove();
  morph(form(), parsed(reply.sheet).querySelector("form"));
  delete sheet.dataset.stale;
  sheet.dispatchEvent(new Event("redrawn"));
}

export function redrawSoon() {
  latestRequest++;
  sheet.dataset.stale = "";
  clearTimeout(timer);
  timer = setTimeout(() => redraw().catch((error) => complain(error.message)), TYPING_MS);
}

sheet.addEventListener("input", ({ target }) => target.name && redrawSoon());
document.addEventListener("redrawn", () => form() && redrawSoon());
document.addEventListener("keydown", ({ key }) => key === "Escape" && sheet.open && close());
