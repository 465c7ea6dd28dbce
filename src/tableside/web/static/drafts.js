// What a person typed is theirs until the table has taken it, or they discard it.

const TYPED = "input:is(:not([type]), [type=text], [type=number]), textarea:not([hidden])";

// Typing outlives its form, in case somebody's move takes the form away for a while.
const drafts = new Map();
const subjectOf = (form) => `${form.getAttribute("id")} ${form.dataset.key ?? ""}`;

// Pairs each field with a key that it still has when it is drawn again.
function keyed(form, selector) {
  const counts = new Map();
  return [...form.querySelectorAll(selector)].map((field) => {
    counts.set(field.name, (counts.get(field.name) ?? 0) + 1);
    return [`${field.name} ${counts.get(field.name)}`, field];
  });
}

const isEdited = (field) => field.value !== field.defaultValue;
export const hasTyping = (place) => [...place.querySelectorAll(`[data-live] :is(${TYPED})`)].some(isEdited);

function remember(form) {
  const edited = keyed(form, TYPED).filter(([, field]) => isEdited(field));
  drafts.set(subjectOf(form), new Map([...(drafts.get(subjectOf(form)) ?? []), ...edited]));
}

export function restore(place) {
  for (const form of place.querySelectorAll("form")) {
    const draft = drafts.get(subjectOf(form));
    for (const [key, field] of draft ? keyed(form, TYPED) : []) {
      const old = draft.get(key);
      if (!old || old.isConnected || !isEdited(old)) continue;
      field.value = old.value;
      draft.set(key, field);
    }
  }
}

export function discard(form) {
  drafts.delete(subjectOf(form));
  form.reset();
}

// Call this on sending a form. What it returns clears the form, but for whatever was typed since.
export function clearer(form) {
  const sent = new Map(keyed(form, TYPED).map(([key, field]) => [key, field.value]));
  return () => {
    const newer = keyed(form, TYPED).filter(([key, field]) => isEdited(field) && field.value !== sent.get(key));
    const kept = newer.map(([, field]) => [field, field.value]);
    discard(form);
    for (const [field, text] of kept) field.value = text;
    remember(form);
  };
}

// A message leaves its box when it is sent, to make room for the next. What this returns puts it back.
export function lift(box) {
  const text = box.value;
  box.value = "";
  return () => (box.value = [text, box.value].filter(Boolean).join(box.matches("textarea") ? "\n" : " "));
}

document.addEventListener("input", ({ target }) => target.form && remember(target.form));

addEventListener("beforeunload", (event) => {
  const places = [...document.querySelectorAll("dialog, [data-message]")];
  if (!places.some((place) => hasTyping(place) || place.matches("[aria-busy]"))) return;
  event.preventDefault();
  event.returnValue = true;
});
