// The controls of a form that need a script: steppers, dice pads, files and places on the board.

import { whileBusy } from "./live.js";
import { ask } from "./server.js";
import { redraw, redrawSoon, sheet } from "./sheet.js";
import { complain } from "./toast.js";

function put(input, value) {
  input.value = value;
  redrawSoon();
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  put(input, Number(input.value || input.placeholder || 0) + Number(button.dataset.step));
}

function press(button) {
  const input = button.closest(".roll").querySelector("input");
  put(input, button.dataset.key && `${input.value} ${button.dataset.key}`.trim());
}

async function readFiles({ files, dataset }) {
  const values = [];
  for (const file of files) {
    const reply = await ask(`${dataset.to}?${new URLSearchParams({ name: file.name })}`, file);
    if (reply.warnings.length) complain(reply.warnings.join("\n"));
    values.push(reply.value);
  }
  await redraw({ [dataset.field]: values });
}

function filter(search) {
  const sought = search.value.toLowerCase();
  for (const button of sheet.querySelectorAll("section button")) {
    button.hidden = !button.textContent.toLowerCase().includes(sought);
  }
}

const aiming = () => sheet.querySelector("[data-aim][aria-pressed=true]");

function aim(button) {
  const wasAiming = aiming();
  wasAiming?.setAttribute("aria-pressed", false);
  if (button !== wasAiming) button?.setAttribute("aria-pressed", true);
}

// While a field is aiming, a click on the board fills that field and does nothing else.
function fillFromTheBoard(event) {
  const place = aiming() && event.target.closest("#page [data-place]");
  if (!place) return;
  event.preventDefault();
  const field = aiming().closest(".place");
  const values = [...field.querySelectorAll("input")].map((each) => each.value).filter(Boolean);
  const isMany = field.dataset.many === "true";
  if (!isMany) aim(null);
  const chosen = isMany ? [...values, place.dataset.place] : [place.dataset.place];
  whileBusy(() => redraw({ [field.querySelector("input").name]: chosen })).catch((error) => complain(error.message));
}

document.addEventListener("click", fillFromTheBoard, { capture: true });
sheet.addEventListener("click", ({ target }) => {
  if (target.dataset.step) step(target);
  if (target.dataset.key !== undefined) press(target);
  if (target.dataset.aim !== undefined) aim(target);
});
sheet.addEventListener("change", ({ target }) => {
  if (target.type === "file") whileBusy(() => readFiles(target)).catch((error) => complain(error.message));
});
sheet.addEventListener("input", ({ target }) => "filter" in target.dataset && filter(target));
