// Makes what is on the screen match a fresh drawing, changing as little as it can. So focus,
// scrolling, open folds and half-typed words all survive.

export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
}

// An element lists in data-keeps the attributes that a script looks after.
function copyAttributes(old, fresh) {
  const kept = new Set(fresh.dataset.keeps?.split(" "));
  if (old.open) kept.add("open");
  for (const name of old.getAttributeNames()) {
    if (!kept.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (!kept.has(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// A node is matched by its id. One with none takes the next of its kind.
function morphChildren(old, fresh) {
  const withIds = new Map([...old.children].filter((each) => each.id).map((each) => [each.id, each]));
  const wanted = new Set([...fresh.children].map((each) => each.id));
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    while (next?.id && !wanted.has(next.id)) next = removed(next);
    const match = child.id ? withIds.get(child.id) : next?.id ? null : next;
    if (match?.nodeName !== child.nodeName) {
      old.insertBefore(child, next);
      continue;
    }
    // Moving a node would take its focus away, so the plain nodes before it give way.
    while (next !== match && !next.id) next = removed(next);
    if (next === match) next = next.nextSibling;
    else old.insertBefore(match, next);
    morph(match, child);
  }
  while (next) next = removed(next);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
