// The answer to a click, at the foot of the screen.

import { parsed } from "./morph.js";

const SHOWN_MS = 8000;
const toast = document.getElementById("toast");

let timer;

export function dismiss() {
  clearTimeout(timer);
  toast.replaceChildren();
}

// A refusal stays until it is dismissed. So does anything that is being read.
export function tell(html, { stays = false } = {}) {
  dismiss();
  toast.append(...parsed(html).body.childNodes);
  if (!stays) timer = setTimeout(() => toast.matches(":hover, :focus-within") || dismiss(), SHOWN_MS);
}

export function complain(message) {
  tell(`<div class="told refusal" role="alert"></div>
    <button type="button" class="close" data-dismiss aria-label="Dismiss">&#215;</button>`, { stays: true });
  toast.firstElementChild.textContent = message;
}

// A complaint goes once its cause has.
export function withdraw(message) {
  if (toast.querySelector("[role=alert]")?.textContent === message) dismiss();
}

// Once somebody else has played, the Undo beside what was told could only be refused.
export function withdrawUndo(head) {
  const undo = toast.querySelector("[data-act]");
  if (undo && JSON.parse(undo.dataset.act).seen !== head) undo.remove();
}

// With no steps known, the bar only shows that work is going on.
export function showProgress(done, steps) {
  if (!toast.querySelector("progress")) {
    tell(`<label class="told">Working <progress></progress></label>`, { stays: true });
  }
  if (steps) Object.assign(toast.querySelector("progress"), { max: steps, value: done });
}
