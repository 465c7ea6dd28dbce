// What a person typed is theirs until the table has taken it, or they discard it.
// A draft outlives its form, and the page. Only forms that go to the table have one.

import { newId, own, tab } from "./storage.js";

const FORMS = "form[data-live]:not(:has([type=password])), .chooser";
const TYPED = "input:is(:not([type]), [type=text], [type=number]):not([readonly]), textarea:not([hidden])";
const CHOSEN = "[type=radio], [type=checkbox], select";
const AUDIENCE = "[type=radio]:is([name=readers], [name=to])";

const stored = own("draft");
// Where several tabs left a draft of one form, this tab's own comes first, and then the latest.
const left = stored.all().sort((a, b) => (a.tab === tab) - (b.tab === tab));
const drafts = new Map(left.map((draft) => [draft.subject, draft]));
const restored = new WeakSet();

export const subjectOf = (form) => `${form.getAttribute("id") ?? form.dataset.placing} ${form.dataset.key ?? ""}`;
export const mayBeKept = (form) => form.matches(FORMS) && !form.querySelector("[data-file]");
const formsIn = (place) => [...place.querySelectorAll(FORMS)];
const isTick = (field) => field.matches("[type=radio], [type=checkbox]");
const stateOf = (field) => (isTick(field) ? field.checked : field.value);

function isEdited(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

const isTypedIn = (form) => [...form.querySelectorAll(TYPED)].some(isEdited);
export const hasTyping = (place) => (place.matches(FORMS) ? [place] : formsIn(place)).some(isTypedIn);
export const hasDraft = (place) => formsIn(place).some((form) => drafts.has(subjectOf(form)));

// Pairs each field with a key that it still has when it is drawn again.
function keyed(form) {
  const counts = new Map();
  return [...form.querySelectorAll(`${TYPED}, ${CHOSEN}, [name=edition]`)].map((field) => {
    const name = isTick(field) ? `${field.name}=${field.value}` : field.name;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return [`${name} ${counts.get(name)}`, field];
  });
}

function drop(subject) {
  if (drafts.has(subject)) stored.drop(drafts.get(subject).id);
  drafts.delete(subject);
}

function remember(form) {
  const [subject, fields, isTyped] = [subjectOf(form), keyed(form), isTypedIn(form)];
  const { id = newId(), values: earlier } = drafts.get(subject) ?? {};
  // A field that is off the form for now keeps its words. A choice that is off it has been made afresh.
  const values = Object.fromEntries(Object.entries(earlier ?? {}).filter(([, state]) => typeof state === "string"));
  // A change to an edition is kept whole, with the edition. So are words with a choice of who reads them.
  const isWhole = isTyped && form.querySelector(`[name=edition], ${AUDIENCE}`) !== null;
  // Choices alone are work in a sheet. Elsewhere they are for this turn only, or would pass for saved settings.
  const counts = isTyped || (form.closest("dialog") && !form.querySelector("[data-settings]"));
  for (const [key, field] of fields) {
    restored.add(field);
    const isPassedOver = field.type === "radio" && !field.checked;
    if (!isPassedOver && (isWhole || (counts && isEdited(field)))) values[key] = stateOf(field);
    else delete values[key];
  }
  if (!Object.keys(values).length) return drop(subject);
  drafts.set(subject, { id, tab, subject, values, isWhole });
  stored.put(drafts.get(subject), id);
}

function fill(field, state) {
  if (isTick(field)) field.checked = state && !field.hasAttribute("disabled");
  else if (!field.options || [...field.options].some((option) => option.value === state)) field.value = state;
}

export function restore(place) {
  for (const form of formsIn(place)) {
    const draft = drafts.get(subjectOf(form));
    const fresh = draft ? keyed(form).filter(([, field]) => !restored.has(field)) : [];
    if (!fresh.length) continue;
    for (const [key, field] of fresh) {
      restored.add(field);
      if (key in draft.values) fill(field, draft.values[key]);
      // If whom the words were for is no longer offered, the form must ask, and not fall back on others.
      else if (field.matches(AUDIENCE) && draft.isWhole) Object.assign(field, { checked: false, required: true });
    }
  }
}

export function discard(form) {
  drop(subjectOf(form));
  if (form.matches("form")) form.reset();
  else form.querySelectorAll(TYPED).forEach((field) => (field.value = ""));
}

// Call this on sending a form, and give what it returns to `clear` once the table has taken it.
export const contentsOf = (form) => Object.fromEntries(keyed(form).map(([key, field]) => [key, stateOf(field)]));

// Clears a form, but for whatever was typed since it was sent.
export function clear(form, sent) {
  const newer = keyed(form).filter(([key, field]) => field.matches(TYPED) && isEdited(field) && field.value !== sent[key]);
  const kept = newer.map(([, field]) => [field, field.value]);
  discard(form);
  for (const [field, text] of kept) field.value = text;
  if (kept.length) remember(form);
}

// The same, for what an earlier page sent. Its form may not be on this one.
export function clearSubject(subject, sent) {
  const form = formsIn(document).find((each) => subjectOf(each) === subject);
  const values = Object.entries(drafts.get(subject)?.values ?? {});
  if (form) clear(form, sent);
  else if (values.every(([key, state]) => state === (sent[key] ?? state))) drop(subject);
}

// A message leaves its box when it is sent, to make room for the next.
export function lift(box) {
  const text = box.value;
  box.value = "";
  remember(box.form);
  return text;
}

export function putBack(box, text) {
  // A command is one only while it comes first.
  const parts = box.value.trimStart().startsWith("/") ? [box.value, text] : [text, box.value];
  box.value = parts.filter(Boolean).join(box.matches("textarea") ? "\n" : " ");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => target.closest(FORMS) && remember(target.closest(FORMS)));

// Another tab has changed or sent a draft that this one holds, so from here on they are two drafts.
addEventListener("storage", ({ key }) => {
  const draft = [...drafts.values()].find(({ id }) => stored.keyOf(id) === key);
  if (!draft) return;
  draft.id = newId();
  if (draft.tab === tab) stored.put(draft, draft.id);
});

restore(document);
