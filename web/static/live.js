// Keeps the page in step with the journal, and with what has been picked on it.

import { morph, parsed } from "./morph.js";
import { UNREACHABLE, request } from "./server.js";
import { dismiss, withdraw, withdrawUndo } from "./toast.js";

const POLL_MS = 300;
const GONE = 409;
const link = document.getElementById("link");

export const page = document.getElementById("page");
export const picks = new URLSearchParams();
// What is shown. The address bar follows it only now and then, since Safari limits how often.
export const address = new URL(location.href);

let latestRequest = 0;
let awaited = 0;
let trouble = "";

export const isBusy = () => awaited > 0;

// Nothing can be clicked into play until the work is done and the page shows it.
export async function whileBusy(work) {
  awaited++;
  document.body.dataset.busy = "";
  try {
    return await work();
  } finally {
    if (--awaited === 0) delete document.body.dataset.busy;
  }
}

export function forgetPicks(names = [...picks.keys()]) {
  for (const name of names) picks.delete(name);
}

export function returnToThePresent() {
  address.searchParams.delete("at");
  address.searchParams.delete("step");
}

// `unasked` says that somebody else's play is the cause.
export async function refresh({ unasked = false } = {}) {
  const number = ++latestRequest;
  const query = new URLSearchParams([...address.searchParams, ...picks]);
  const { text } = await request(`${address.pathname}?${query}`);
  if (number !== latestRequest) return;
  const fresh = parsed(text);
  restyle(fresh);
  // What was told, and its Undo, were of the campaign that has gone.
  if (unasked && fresh.getElementById("page").dataset.table !== page.dataset.table) dismiss();
  document.dispatchEvent(new CustomEvent("redrawing", { detail: { unasked } }));
  morph(page, fresh.getElementById("page"));
  document.title = fresh.title;
  if (unasked) withdrawUndo(Number(page.dataset.head));
  document.dispatchEvent(new CustomEvent("redrawn", { detail: { unasked } }));
}

// The address with no page named follows play from one screen to another.
function restyle(fresh) {
  const sheets = (of) => new Map([...of.querySelectorAll("link[rel=stylesheet]")].map((each) => [each.getAttribute("href"), each]));
  const [old, wanted] = [sheets(document), sheets(fresh)];
  for (const [href, sheet] of old) if (!wanted.has(href)) sheet.remove();
  for (const [href, sheet] of wanted) if (!old.has(href)) document.head.append(sheet);
  for (const script of fresh.querySelectorAll("script")) import(new URL(script.getAttribute("src"), address));
}

async function catchUp() {
  const { text, headers } = await request("tip");
  const isReplaced = headers.get("Warlog-Edition") !== page.dataset.edition;
  const isReseated = "seats" in page.dataset && headers.get("Warlog-Seats") !== page.dataset.seats;
  const hasMoved = JSON.parse(text).tip !== Number(page.dataset.tip);
  if (isBusy() || !(isReplaced || isReseated || hasMoved)) return;
  // The entry that the page was left on may be gone, or another.
  if (isReplaced) leaveThePast();
  try {
    await refresh({ unasked: true });
  } catch (error) {
    if (error.status !== GONE) throw error;
    leaveThePast();
  }
}

export function leaveThePast() {
  returnToThePresent();
  history.replaceState(null, "", address);
}

// Asking again and again needs no connection to be mended when the server comes back.
export async function watch() {
  try {
    await catchUp();
    link.textContent = "";
    if (trouble) withdraw(trouble);
    trouble = "";
  } catch (error) {
    trouble = error.message;
    link.textContent = error.message === UNREACHABLE ? "Waiting for the server" : error.message;
  }
  setTimeout(watch, POLL_MS);
}
