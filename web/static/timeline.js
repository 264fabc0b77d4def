// Moves the page along the timeline, by hand or by itself.

import { address, page, refresh, returnToThePresent } from "./live.js";
import { complain } from "./toast.js";

const RESTING_MS = 400;
const BEAT_MS = 1200;
const REPLAY = "#replay";
const slider = () => document.getElementById("slider");
const replayButton = () => document.getElementById("play-back");

let isTravelling = false;
let timer;
let showing = null;

function updateTheAddressBarSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", address), RESTING_MS);
}

// A drag passes many steps. Only one is asked for at a time, and then the one it has reached.
export async function travel(step) {
  returnToThePresent();
  if (step < Number(slider().max)) address.searchParams.set("step", Math.max(1, step));
  slider().value = step;
  updateTheAddressBarSoon();
  if (isTravelling) return;
  isTravelling = true;
  try {
    for (let shown; shown !== address.href; ) {
      shown = address.href;
      await refresh();
    }
  } catch (error) {
    stop();
    complain(error.message);
  } finally {
    isTravelling = false;
  }
}

// From where the page stands, if that is within the encounter, and otherwise from its start.
async function replay() {
  const first = Number(replayButton().dataset.first);
  const last = Number(replayButton().dataset.last);
  const now = Number(slider().value);
  const start = now < last ? now : first;
  if (!document.querySelector("main.encounter")) return location.assign(`encounter?step=${start}${REPLAY}`);
  const mine = (showing = Symbol());
  replayButton().setAttribute("aria-pressed", "true");
  for (let step = start; step <= last && showing === mine; step++) {
    await travel(step);
    if (step < last) await new Promise((done) => setTimeout(done, BEAT_MS));
  }
  if (showing === mine) stop();
}

function stop() {
  showing = null;
  replayButton()?.setAttribute("aria-pressed", "false");
}

function travelByHand(step) {
  stop();
  travel(step);
}

// A page that shows the newest entry follows play from then on, however it came there.
function settle() {
  if (!slider() || isTravelling) return;
  slider().value = slider().defaultValue;
  const isPinned = address.searchParams.has("at") || address.searchParams.has("step");
  if (!isPinned || page.classList.contains("past")) return;
  returnToThePresent();
  updateTheAddressBarSoon();
}

document.addEventListener("input", ({ target }) => target === slider() && travelByHand(Number(target.value)));
document.addEventListener("click", ({ target }) => {
  if (target.id === "back") travelByHand(Number(slider().value) - 1);
  if (target.id === "forward") travelByHand(Number(slider().value) + 1);
  if (target.dataset.travel) travelByHand(Number(target.dataset.travel));
  if (target.id === "play-back") (showing ? stop : replay)();
});
document.addEventListener("redrawn", settle);

settle();
if (address.hash === REPLAY && replayButton()) {
  address.hash = "";
  replay();
}
