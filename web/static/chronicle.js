// Copies a recap to the clipboard.

import { complain, tell } from "./toast.js";

// A page that is shared over the local network is not secure, and so has no `navigator.clipboard`.
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  if (await copy(button.dataset.copy)) tell(`<p class="told">The recap is copied, without any secret.</p>`);
  else complain("The browser would not copy it. Download the recap instead.");
});
