// What a click does. The server has written that on the element:
//   data-act    give this command            data-pick   pick this, and draw the page again
//   data-form   open this command's form     data-open   show this address in the sheet

import { act } from "./acts.js";
import { forgetPicks, isBusy, picks, refresh, whileBusy } from "./live.js";
import { request } from "./server.js";
import { close, form, openForm, redraw, requireItsCampaign, sheet, show } from "./sheet.js";
import { hasJustSlid, isARepeat } from "./slips.js";
import { complain, dismiss } from "./toast.js";

const attempt = (work) => whileBusy(work).catch((error) => complain(error.message));

function togglePick({ pick, value, many, clears }) {
  const wasPicked = picks.has(pick, value);
  if (clears) forgetPicks(clears.split(" "));
  if (wasPicked) picks.delete(pick, value);
  else if (many === undefined) picks.set(pick, value);
  else picks.append(pick, value);
  return refresh();
}

// What is sent is what the server last drew, so it is drawn again first if anything has changed.
async function send() {
  if ("stale" in sheet.dataset) await redraw();
  const isReady = form()?.querySelector("#send[aria-disabled=false]") && !("stale" in sheet.dataset);
  if (isReady) await act(JSON.parse(form().dataset.post));
}

function work(element) {
  const { id, dataset } = element;
  if (sheet.contains(element)) requireItsCampaign();
  if (id === "send") return send();
  if (dataset.pick) return togglePick(dataset);
  if (dataset.act) return act(JSON.parse(dataset.act));
  if (dataset.form) return openForm(JSON.parse(dataset.form));
  return request(dataset.open).then(({ text }) => show(text));
}

document.addEventListener("click", (event) => {
  if (event.defaultPrevented) return;
  if (event.target.closest("[data-close]")) return close();
  if (event.target.closest("[data-dismiss]")) return dismiss();
  const element = event.target.closest("[data-act], [data-form], [data-pick], [data-open], #send");
  if (!element) return;
  event.preventDefault();
  if (isBusy() && !element.dataset.pick) return;
  if (isARepeat(event, element)) return;
  if (hasJustSlid(element)) return complain("The page changed just as you clicked, so nothing was done. Look again.");
  attempt(() => work(element));
});

// A piece on a board is not a real button, so it is given a button's keys.
document.addEventListener("keydown", (event) => {
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && event.repeat && event.target.matches("button, [role=button]")) return event.preventDefault();
  if (isPress && event.target.matches("[role=button]")) {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
  if (event.key === "Escape" && picks.size) {
    forgetPicks();
    attempt(refresh);
  }
});
