// Waits to be let back in. The page itself says what the answer was.

async function check() {
  try {
    const options = { headers: { accept: "application/json" }, signal: AbortSignal.timeout(8000) };
    const response = await fetch(`${location.pathname}/waiting`, options);
    if (response.status === 404 || (await response.json()).waiting === false) return location.reload();
  } catch {
    // The server is out of reach, and the request will still be there when it is back.
  }
  setTimeout(check, 2000);
}

check();
