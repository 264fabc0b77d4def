// Gives each page the largest type at which it fits. A page is the same size on screen and on paper.
"use strict";

const LARGEST_POINTS = 11;
const SMALLEST_POINTS = 2;
const SHRINK = 0.97;

for (const page of document.querySelectorAll(".page")) {
  let points = LARGEST_POINTS;
  do {
    page.style.fontSize = `${points}pt`;
    points *= SHRINK;
  } while (page.scrollHeight > page.clientHeight && points > SMALLEST_POINTS);
}
