// Steps through an encounter. `exports/replay.py` writes the boards, and the words are the record's.
"use strict";

const KEYS = {
  ArrowLeft: "previous", ArrowRight: "next", PageUp: "previousTurn", PageDown: "nextTurn",
  Home: "first", End: "last",
};
const SHIFTED_KEYS = { ArrowLeft: "previousTurn", ArrowRight: "nextTurn" };

/** Each step with its whole board, as places in `lines`. */
function unpack(steps) {
  let board = [];
  return steps.map(([entry, stage, endsTurn, edits]) => {
    board = [...board];
    for (const [start, stop, lines] of [...edits].reverse()) {
      board.splice(start, stop - start, ...lines);
    }
    return { entry, stage, endsTurn, board };
  });
}

class Stepper {
  constructor(fold) {
    const { lines, steps } = JSON.parse(fold.querySelector("script").textContent);
    this.lines = lines;
    this.steps = unpack(steps);
    this.last = steps.length - 1;
    this.root = document.getElementById("stepper").content.firstElementChild.cloneNode(true);
    this.slider = this.root.querySelector("input");
    this.slider.max = this.last;
    this.buttons = this.root.querySelectorAll("button");
    fold.append(this.root);

    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    for (const button of this.buttons) {
      button.addEventListener("click", () => this.show(this.target(button.dataset.move)));
    }
    fold.addEventListener("keydown", (event) => fold.open && this.press(event));
    // The board is bare until the set-up is done.
    this.show(Math.max(this.steps.findIndex((step) => step.stage !== "set-up" && step.stage !== "over"), 0));
  }

  /** The step that a move leads to from this one. */
  target(move) {
    const turnEnds = this.steps.flatMap((step, index) => (step.endsTurn ? [index] : []));
    return {
      first: 0,
      last: this.last,
      previous: Math.max(this.at - 1, 0),
      next: Math.min(this.at + 1, this.last),
      previousTurn: turnEnds.findLast((index) => index < this.at) ?? 0,
      nextTurn: turnEnds.find((index) => index > this.at) ?? this.last,
    }[move];
  }

  press(event) {
    const move = (event.shiftKey ? SHIFTED_KEYS : KEYS)[event.key];
    if (move && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.show(this.target(move));
    }
  }

  show(at) {
    this.at = at;
    const step = this.steps[at];
    const where = `${step.stage} \u00b7 step ${at + 1} of ${this.steps.length}`;
    this.slider.value = at;
    this.slider.setAttribute("aria-valuetext", where);
    this.root.querySelector(".where").textContent = where;
    this.root.querySelector(".position").innerHTML = step.board.map((line) => this.lines[line]).join("\n");
    const told = this.root.querySelector(".told");
    told.replaceChildren(...this.turnSoFar());
    told.scrollTop = told.lastElementChild.offsetTop;
    // A button that is really disabled would drop the focus, and the keys with it.
    for (const button of this.buttons) {
      button.setAttribute("aria-disabled", this.target(button.dataset.move) === at);
    }
  }

  /** Copies of the record's passages, from the start of the turn to this step. */
  turnSoFar() {
    const start = this.steps.findLastIndex((step, index) => step.endsTurn && index < this.at) + 1;
    return this.steps.slice(start, this.at + 1).map(({ entry }) => {
      const passage = document.querySelector(`.passage[data-entry="${entry}"]`).cloneNode(true);
      passage.removeAttribute("data-entry");
      return passage;
    });
  }
}

for (const fold of document.querySelectorAll(".replay")) {
  fold.hidden = false;
  fold.addEventListener("toggle", () => new Stepper(fold), { once: true });
}
