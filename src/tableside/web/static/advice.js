// Fills in the odds of the move being chosen, and asks for hints.

const here = `/t/${document.body.dataset.table}`;
const asked = new WeakMap();

async function ask(path, options) {
  try {
    const response = await fetch(`${here}/${path}`, { ...options, headers: { accept: "application/json" } });
    return await response.json();
  } catch {
    return { reason: "The server cannot be reached." };
  }
}

async function forecast(output) {
  const form = output.form;
  if (document.querySelector(".no-hints")) return void (output.value = "");
  if (!form.getClientRects().length) return;
  const fields = new URLSearchParams(new FormData(form, form.querySelector("button[name]:not([hidden])")));
  fields.set("_seat", new URLSearchParams(location.search).get("seat") ?? "");
  const question = `${document.body.dataset.version} ${fields}`;
  if (asked.get(output) === question && output.value) return;
  asked.set(output, question);
  const { text } = await ask("forecast", { method: "POST", body: fields });
  if (asked.get(output) === question) output.value = text ?? "";
}

let soon;
function refreshSoon() {
  clearTimeout(soon);
  soon = setTimeout(() => document.querySelectorAll("output[data-forecast]").forEach(forecast), 120);
}
for (const type of ["input", "toggle", "click", "tableupdate", "sheetdrawn"]) {
  document.addEventListener(type, ({ target }) => target.id !== "narration" && refreshSoon(), true);
}

// A move as the fields of a form, so that one tap can make it.
function fieldsOf(value, name = "") {
  if (value === null) return [];
  if (typeof value !== "object") {
    return [Object.assign(document.createElement("input"), { type: "hidden", name: name === "type" ? "_move" : name, value })];
  }
  if (value.length === 0) return fieldsOf("", `${name}[]`);
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, name ? `${name}.${key}` : key));
}

const hint = document.getElementById("hint");
document.addEventListener("tableupdate", () => hint?.replaceChildren());
document.getElementById("ask-hint")?.addEventListener("click", async () => {
  const { move = null, notation, reason } = await ask(`hint${location.search}`);
  const advice = Object.assign(document.createElement("b"), { textContent: notation ? `Try “${notation}”. ` : "" });
  hint.replaceChildren(advice, reason, ...fieldsOf(move));
});
