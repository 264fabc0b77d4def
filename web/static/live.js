// Keeps the page in step with the journal, and moves it along the timeline.

const POLL_MS = 300;
const slider = document.getElementById("timeline");
const link = document.getElementById("link");
export const page = () => document.getElementById("page");

let latestRequest = 0;

export async function refresh() {
  const request = ++latestRequest;
  const address = location.href;
  const response = await fetch(address);
  const text = await response.text();
  if (request !== latestRequest) return;
  if (!response.ok) {
    link.value = text;
    return;
  }
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const next = fresh.getElementById("page");
  // Drawing the same thing again would wipe a form that is being filled in.
  if (["edition", "tip", "head"].every((key) => next.dataset[key] === page().dataset[key])) return;
  const focused = document.activeElement;
  page().replaceWith(next);
  document.title = fresh.title;
  const again = focused.id && document.getElementById(focused.id);
  if (again && again !== focused) {
    if (focused.id === "search") again.value = focused.value;
    again.focus({ preventScroll: true });
  }
  slider.max = page().dataset.steps;
  if (address === location.href) slider.value = page().dataset.step;
  document.dispatchEvent(new Event("refreshed"));
}

function addressOfThePresent() {
  const url = new URL(location.href);
  url.searchParams.delete("at");
  url.searchParams.delete("step");
  return url;
}

let travelling = false;

// A drag passes many steps. Only one is asked for at a time, and then the one it has reached.
async function travel(step) {
  const url = addressOfThePresent();
  if (step < Number(slider.max)) url.searchParams.set("step", Math.max(1, step));
  slider.value = step;
  history.replaceState(null, "", url);
  if (travelling) return;
  travelling = true;
  try {
    for (let shown; shown !== location.href; ) {
      shown = location.href;
      await refresh();
    }
  } finally {
    travelling = false;
  }
}

// Asking again and again needs no connection to be mended when the server comes back.
async function watch() {
  try {
    const response = await fetch("tip");
    if (!response.ok) throw new Error(await response.text());
    const { tip } = await response.json();
    link.value = "";
    const isReplaced = response.headers.get("Warlog-Edition") !== page().dataset.edition;
    // The entry that the page was left on may be gone, or another.
    if (isReplaced) history.replaceState(null, "", addressOfThePresent());
    if (isReplaced || tip !== Number(page().dataset.tip)) await refresh();
  } catch (error) {
    link.value = error instanceof TypeError ? "Waiting for the server" : error.message;
  }
  setTimeout(watch, POLL_MS);
}

slider.addEventListener("input", () => travel(Number(slider.value)));
document.getElementById("back").addEventListener("click", () => travel(Number(slider.value) - 1));
document.getElementById("forward").addEventListener("click", () => travel(Number(slider.value) + 1));
watch();
