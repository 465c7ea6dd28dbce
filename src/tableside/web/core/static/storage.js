// What this browser remembers. Where storage is blocked or full, it is remembered until the page closes.

const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;
const unstored = new Map();
const { table, you } = document.body.dataset;
// A browser that is this person only on someone else's word does not get what they left in it.
const isProven = !document.getElementById("unproven");

function attempt(act, otherwise) {
  try {
    return act();
  } catch {
    return otherwise;
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const recall = (key) => unstored.get(key) ?? attempt(() => localStorage.getItem(key), null);

export function store(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    // An older value must not come back in place of this one.
    forget(key);
    unstored.set(key, String(value));
  }
}

export function forget(key) {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(key));
}

// This tab's name, which outlasts a reload.
export const tab = attempt(() => (sessionStorage.tab ??= newId()), newId());

export const keysFrom = (start) => attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(start));
const recordAt = (key) => attempt(() => JSON.parse(recall(key)), null);

// Records of one kind that belong to this person at this table. Each is dropped after a month untouched.
export function own(kind) {
  const start = `own/${table}/${you}/${kind}/`;
  const open = (key) => [recordAt(key)].find((record) => isProven || !record?.isProven);
  return {
    keyOf: (id) => start + id,
    get: (id = "") => open(start + id),
    put: (record, id = "") => you && store(start + id, JSON.stringify({ ...record, id, isProven, at: Date.now() })),
    drop: (id = "") => forget(start + id),
    all: () => keysFrom(start).map(open).filter(Boolean).sort((a, b) => a.at - b.at),
  };
}

for (const key of keysFrom("own/")) if (!(Date.now() - recordAt(key)?.at < KEPT_FOR)) forget(key);
