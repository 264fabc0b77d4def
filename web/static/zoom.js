// Pans and zooms the board. The view is kept on the document's root, which is never drawn again.

const STEP = 1.4;
const MOST = 6;
const WHEEL_PX_TO_DOUBLE = 400;
const DRAG_PX = 6;
const TOO_SMALL_PX = 12; // The heights of a token on a phone.
const FINGER_PX = 17;
const phone = matchMedia("(max-width: 56rem) and (pointer: coarse)");

const root = document.documentElement;
const board = () => document.querySelector("#field .board");
const encounter = () => document.getElementById("field")?.dataset.encounter;
const clamp = (value, most) => Math.max(-most, Math.min(most, value));

const pointers = new Map();
let view = { zoom: 1, x: 0, y: 0 };
let shown = encounter();
let dragged = 0;
let followed;

// The map cannot be dragged out of its frame.
function show({ zoom, x, y }) {
  const { width = 0, height = 0 } = board()?.getBoundingClientRect() ?? {};
  view = { zoom, x: clamp(x, (width * (zoom - 1)) / 2), y: clamp(y, (height * (zoom - 1)) / 2) };
  root.style.setProperty("--zoom", zoom);
  root.style.setProperty("--pan", `${view.x}px ${view.y}px`);
  root.classList.toggle("zoomed", zoom > 1);
  document.dispatchEvent(new Event("panned"));
}

const fit = () => show({ zoom: 1, x: 0, y: 0 });
const pan = (x, y) => show({ ...view, x: view.x + x, y: view.y + y });

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// What is under the point stays under it.
function zoomBy(factor, point = middleOf(board())) {
  const zoom = Math.max(1, Math.min(MOST, view.zoom * factor));
  const middle = middleOf(board());
  const along = (axis) => {
    const offset = point[axis] - middle[axis];
    return offset - ((offset - view[axis]) * zoom) / view.zoom;
  };
  show({ zoom, x: along("x"), y: along("y") });
}

function move({ pointerId, clientX: x, clientY: y }) {
  const last = pointers.get(pointerId);
  if (!last || !board()) return;
  pointers.set(pointerId, { x, y });
  dragged += Math.hypot(x - last.x, y - last.y);
  const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
  const gap = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
  if (other) zoomBy(gap({ x, y }) / gap(last), other);
  else if (dragged > DRAG_PX) pan(x - last.x, y - last.y);
}

// The click that ends a drag is not a click on whatever is under it.
function swallowAfterADrag(event) {
  if (dragged > DRAG_PX && view.zoom > 1 && event.detail > 0) event.stopPropagation();
}

function centreOn(element) {
  const [middle, its] = [middleOf(board()), middleOf(element)];
  pan(middle.x - its.x, middle.y - its.y);
}

function bringIntoView({ target }) {
  if (board()?.contains(target) && target.matches(":focus-visible")) centreOn(target);
}

// A whole map is too small for a finger, so a phone begins close to whoever acts, and goes with
// the turn. A zoom that someone has chosen is kept.
function followTheTurn() {
  const token = phone.matches && board()?.querySelector(".token.active");
  if (!token || token.dataset.id === followed) return;
  const { height } = token.querySelector("rect, circle").getBoundingClientRect();
  if (!followed && height < TOO_SMALL_PX) zoomBy(FINGER_PX / height);
  followed = token.dataset.id;
  centreOn(token);
}

function wheel(event) {
  const hasNothingToUndo = event.deltaY > 0 && view.zoom === 1;
  if (!board()?.contains(event.target) || hasNothingToUndo) return;
  event.preventDefault();
  zoomBy(2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), { x: event.clientX, y: event.clientY });
}

document.addEventListener("pointerdown", ({ target, pointerId, clientX: x, clientY: y }) => {
  if (!pointers.size) dragged = 0;
  if (board()?.contains(target)) pointers.set(pointerId, { x, y });
});
document.addEventListener("pointermove", move);
for (const name of ["pointerup", "pointercancel"]) {
  document.addEventListener(name, ({ pointerId }) => pointers.delete(pointerId));
}
document.addEventListener("wheel", wheel, { passive: false });
document.addEventListener("focusin", bringIntoView);
addEventListener("click", swallowAfterADrag, { capture: true });
document.addEventListener("click", ({ target }) => {
  const way = board() && target.dataset.zoom;
  if (way === "fit") fit();
  else if (way) zoomBy(way === "in" ? STEP : 1 / STEP);
});
document.addEventListener("redrawn", () => {
  if (encounter() !== shown) {
    fit();
    followed = undefined;
  }
  shown = encounter();
  followTheTurn();
});
followTheTurn();
