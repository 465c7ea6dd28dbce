// Questions for the server that change nothing at the table.

// The address of one of our routes, under whatever prefix the site has.
export const address = (path) => document.documentElement.dataset.root + path;
export const atTable = (path) => address(`/t/${document.body.dataset.table}/${path}`);

// With `fields`, as a query string, the question is about the move that they make.
export async function ask(path, fields) {
  const seat = new URLSearchParams(location.search).get("seat") ?? "";
  const options = fields === undefined ? {} : { method: "POST", body: new URLSearchParams(`${fields}&_seat=${seat}`) };
  try {
    const query = path.includes("?") ? location.search.replace("?", "&") : location.search;
    return await (await fetch(atTable(path + query), { ...options, headers: { accept: "application/json" } })).json();
  } catch {
    return { reason: "The server cannot be reached. Try again.", isOffline: true };
  }
}
