// Tells a click that was meant from one that was not: the second half of a double-click, or a
// click on a button that somebody else's play has just slid under the pointer.

const SETTLING_MS = 550;
const SAME_SPOT_PX = 8;

let last = { time: -Infinity };
let placesBefore = new Map();
const slidAt = new WeakMap();

export const hasJustSlid = (element) => performance.now() - (slidAt.get(element) ?? -Infinity) < SETTLING_MS;

export function isARepeat(event, element) {
  const now = performance.now();
  const byKey = event.detail === 0;
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  const isRepeat = byKey ? element === last.element : distance < SAME_SPOT_PX;
  if (isRepeat && now - last.time < SETTLING_MS) return true;
  if (!hasJustSlid(element)) last = { time: now, x: event.clientX, y: event.clientY, element };
  return false;
}

const commits = () => [...document.querySelectorAll("#page [data-act]")];

function placeOf(element) {
  const { x, y } = element.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${element.dataset.act}`;
}

document.addEventListener("redrawing", ({ detail }) => {
  if (detail.unasked) placesBefore = new Map(commits().map((each) => [each, placeOf(each)]));
});
document.addEventListener("redrawn", ({ detail }) => {
  for (const each of detail.unasked ? commits() : []) {
    if (placesBefore.get(each) !== placeOf(each)) slidAt.set(each, performance.now());
  }
});
