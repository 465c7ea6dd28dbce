// Brings a panel up to date in place, so that typing, choices, focus and scroll all survive.

// A button is never reused for something else, as it may have the focus, or a finger on it.
// Nor is a field, or a form whose subject has changed, as it may hold typing.
function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const given = (node.getAttribute("id") ?? "") + (node.dataset.key ?? "");
  if (node.nodeName === "BUTTON") return given || (node.dataset.sheet ?? node.value);
  return given || (node.matches("input, textarea, select") ? node.name : "");
}
const alike = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
const isLocal = (node) => node.dataset?.local !== undefined;

// The player, or the script, decides these.
const owned = (element, name) =>
  ["open", "aria-busy", "data-settling", "style"].includes(name) ||
  (name === "translate" && "fill" in element.dataset) ||
  ((name === "hidden" || element.nodeName === "FIELDSET" && name === "disabled") && "when" in element.dataset);

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !owned(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !owned(old, name)) old.setAttribute(name, value);
  }
  if (old.nodeName !== "OUTPUT" && !("panel" in old.dataset)) updateChildren(old, fresh);
}

function updateChildren(parent, fresh) {
  const unclaimed = [...parent.childNodes].filter((node) => !isLocal(node));
  const wanted = [...fresh.childNodes];
  // Matches keep their order, so no kept node is ever moved, which would close or blur it.
  let from = 0;
  const matches = wanted.map((node) => {
    const at = unclaimed.findIndex((old, index) => index >= from && alike(old, node));
    if (at < 0) return null;
    const skipsKeyed = !keyOf(node) && unclaimed.slice(from, at).some(
      (old) => keyOf(old) && wanted.some((other) => alike(old, other)));
    if (skipsKeyed) return null;
    from = at + 1;
    return unclaimed[at];
  });
  for (const old of unclaimed) if (!matches.includes(old)) old.remove();
  let previous = null;
  wanted.forEach((node, index) => {
    const kept = matches[index];
    if (kept) update(kept, node);
    else if (previous) previous.after(node);
    else parent.prepend(node);
    previous = kept ?? node;
  });
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const morph = (element, html) => updateChildren(element, parse(html));

// A paragraph of the page's own, which drawing its panel again leaves in place.
export function localNote(className, textContent, role) {
  const note = Object.assign(document.createElement("p"), { className, textContent });
  note.dataset.local = "";
  if (role) note.setAttribute("role", role);
  return note;
}
