// Keeps the operator's page up to date. A part is replaced only when the server's own changes.

const partsOf = (page) => [...page.querySelectorAll("[data-follows]")];
const last = new Map(partsOf(document).map((part) => [part.id, part.innerHTML]));

async function follow() {
  const response = await fetch(location.href).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  document.getElementById("unreachable").hidden = Boolean(html);
  for (const part of partsOf(document)) part.hidden = !html;
  for (const { id, innerHTML } of partsOf(new DOMParser().parseFromString(html, "text/html"))) {
    if (last.get(id) !== innerHTML) document.getElementById(id).innerHTML = innerHTML;
    last.set(id, innerHTML);
  }
  setTimeout(follow, 1500);
}

setTimeout(follow, 500);
