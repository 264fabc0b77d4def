// Sets the card of actions beside the thing that was clicked, and wholly on the screen.

const GAP_PX = 8;

const card = () => document.getElementById("chosen");
const between = (least, value, most) => Math.max(least, Math.min(value, most));

let clicked = null;
let about;

// Someone may be both on the board and in the roster.
function anchor() {
  const picked = [...document.querySelectorAll("#field [aria-pressed=true]:not([data-pick=hand])")];
  return picked.includes(clicked) ? clicked : picked[0];
}

function place() {
  if (!card()) return;
  const thing = (anchor() ?? document.getElementById("field")).getBoundingClientRect();
  const { width, height } = card().getBoundingClientRect();
  const right = document.documentElement.clientWidth - GAP_PX - width;
  const foot = (document.querySelector(".timeline")?.getBoundingClientRect().top ?? innerHeight) - GAP_PX - height;
  const [below, above] = [thing.bottom + GAP_PX, thing.top - GAP_PX - height];
  let [x, y] = [thing.left, below <= foot || above < GAP_PX ? below : above];
  if (y > foot) x = thing.right + GAP_PX <= right ? thing.right + GAP_PX : thing.left - GAP_PX - width;
  card().style.left = `${between(GAP_PX, x, right)}px`;
  card().style.top = `${between(GAP_PX, y, foot)}px`;
}

// The keyboard goes to a card as it opens, and back to the thing as it closes.
function follow() {
  place();
  const now = card()?.dataset.about;
  if (now === about) return;
  about = now;
  if (card()) card().focus({ preventScroll: true });
  else if (document.activeElement === document.body) clicked?.focus({ preventScroll: true });
}

// The odds arrive later, and a fold may be opened.
const growth = new ResizeObserver(place);

function redrawn() {
  growth.disconnect();
  if (card()) growth.observe(card());
  follow();
  showWhoIsWanted();
}

// A long roster scrolls, and a hit may be on someone at its foot.
function showWhoIsWanted() {
  const row = document.querySelector("#roster .hit");
  const roster = document.getElementById("roster");
  if (row && row.offsetTop + row.offsetHeight > roster.scrollTop + roster.clientHeight) roster.scrollTop = row.offsetTop;
}

document.addEventListener("click", ({ target }) => (clicked = target.closest("#field [data-pick]") ?? clicked));
document.addEventListener("redrawn", redrawn);
document.addEventListener("panned", place);
document.addEventListener("scroll", place, { capture: true });
addEventListener("resize", place);
redrawn();
