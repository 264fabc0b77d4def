// The game master's buttons, forms, dice and clicks on the board. It knows no rules.

import { page, refresh } from "./live.js";

const find = (selector) => page().querySelector(selector);
const all = (selector) => [...page().querySelectorAll(selector)];
const pickedDice = () => all(".die[aria-pressed=true]").map((die) => die.dataset.die).join(" ");

let lastField = null;

function post(route, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(route, { method: "POST", headers, body: JSON.stringify(body) });
}

async function play(words, fields) {
  const expect = Number(page().dataset.head);
  const { edition } = page().dataset;
  const answer = await (await post("do", { words, fields, expect, edition })).json();
  if (answer.ok) await refresh();
  else find("#refusal").textContent = answer.error.message;
}

async function openForm(words, fields) {
  const html = await (await post("form", { words, fields })).text();
  const form = new DOMParser().parseFromString(html, "text/html").querySelector("form");
  find("#form").replaceChildren(form);
  form.querySelector("input, select, textarea, button").focus();
}

function fieldsOf(action) {
  const fields = JSON.parse(action.dataset.fields ?? "{}");
  if (action.dataset.paidWith && pickedDice()) fields[action.dataset.paidWith] = pickedDice();
  return fields;
}

function pickDie(die) {
  die.setAttribute("aria-pressed", die.getAttribute("aria-pressed") !== "true");
  const field = find('#form [data-filled-by="die"]');
  if (field) field.value = pickedDice();
}

// A click on the board fills the open form, or opens the first action that takes such a thing.
async function pickOnBoard(piece) {
  const kind = piece.classList.contains("token") ? "token" : "cell";
  const fits = (element) => element.dataset.filledBy === kind;
  const fitting = () => [lastField, ...all("#form input")].find((field) => field?.isConnected && fits(field));
  if (!fitting()) {
    const action = all(".actions li").find(fits);
    if (!action) return;
    await openForm(action.dataset.words, {});
  }
  fitting().value = piece.dataset.id;
  find("#form .go").focus();
}

function readyTheBoard() {
  for (const piece of find(".play") ? all(".encounter .token, .encounter .zones .cell") : []) {
    piece.tabIndex = 0;
    piece.setAttribute("role", "button");
  }
}

document.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-words]");
  if (!find(".play")) return;
  if (target.closest(".die")) pickDie(target.closest(".die"));
  else if (target.closest(".act")) play(action.dataset.words, fieldsOf(action));
  else if (target.closest(".adjust")) openForm(action.dataset.words, fieldsOf(action));
  else if (target.closest("[data-id]")) pickOnBoard(target.closest("[data-id]"));
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") find("#form")?.replaceChildren();
  if (event.key === "Enter" && event.target.dataset?.id) {
    event.preventDefault();
    pickOnBoard(event.target);
  }
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.words) return;
  event.preventDefault();
  const named = [...form.querySelectorAll("[name]")];
  const values = named.map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
  play(form.dataset.words, Object.fromEntries(values));
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches?.("input[data-filled-by]")) lastField = target;
});
document.addEventListener("change", ({ target }) => {
  if (target.id === "other" && target.value) openForm(target.value, {});
});
document.addEventListener("reset", () => find("#form").replaceChildren());
document.addEventListener("refreshed", readyTheBoard);
readyTheBoard();
