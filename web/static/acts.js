// Sends a command, waits for any long work, and shows what came of it.

import { forgetPicks, leaveThePast, page, refresh } from "./live.js";
import { ask } from "./server.js";
import { close, openForm, show } from "./sheet.js";
import { dismiss, showProgress, tell } from "./toast.js";

const UNTOLD = "warlog:untold";

export async function act(post) {
  const { head, edition } = page.dataset;
  let reply = await ask("act", { seen: Number(head), edition, ...post });
  while (reply.job) {
    showProgress(reply.done, reply.steps);
    reply = await ask(`job/${reply.job}`);
  }
  dismiss();
  if (reply.refused) return tell(reply.refused, { stays: true });
  if (reply.form) return openForm(JSON.parse(reply.form));
  if (reply.sheet) return show(reply.sheet);
  close();
  if (reply.download) save(reply.download);
  if (reply.page && !location.pathname.endsWith(`/${reply.page}`)) return goTo(reply);
  if (!reply.download) forgetPicks();
  if (reply.present) leaveThePast();
  tell(reply.told);
  await refresh();
}

function save(address) {
  Object.assign(document.createElement("a"), { href: address, download: "" }).click();
}

// What happened is told on the next page. This one stays busy until it is gone.
function goTo({ page, told }) {
  sessionStorage.setItem(UNTOLD, told);
  location.assign(page);
  return new Promise((done) => addEventListener("pageshow", done, { once: true }));
}

tell(sessionStorage.getItem(UNTOLD) ?? "");
sessionStorage.removeItem(UNTOLD);
