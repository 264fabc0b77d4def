// Moves the page along the timeline.

import { address, refresh, returnToThePresent } from "./live.js";
import { complain } from "./toast.js";

const RESTING_MS = 400;
const slider = () => document.getElementById("slider");

let isTravelling = false;
let timer;

// A drag passes many steps. Only one is asked for at a time, and then the one it has reached.
export async function travel(step) {
  returnToThePresent();
  if (step < Number(slider().max)) address.searchParams.set("step", Math.max(1, step));
  slider().value = step;
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", address), RESTING_MS);
  if (isTravelling) return;
  isTravelling = true;
  try {
    for (let shown; shown !== address.href; ) {
      shown = address.href;
      await refresh();
    }
  } catch (error) {
    complain(error.message);
  } finally {
    isTravelling = false;
  }
}

document.addEventListener("input", ({ target }) => target === slider() && travel(Number(target.value)));
document.addEventListener("click", ({ target }) => {
  if (target.id === "back") travel(Number(slider().value) - 1);
  if (target.id === "forward") travel(Number(slider().value) + 1);
});
document.addEventListener("redrawn", () => {
  if (slider() && !isTravelling) slider().value = slider().defaultValue;
});
