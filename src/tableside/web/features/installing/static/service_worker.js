// Shows alerts while every page is closed. It handles no fetch, so no page is ever kept.

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

function contentOf(push) {
  try {
    return push.data.json();
  } catch {
    return {};
  }
}

// Browsers end a subscription whose pushes show nothing, so even an unreadable one is shown.
addEventListener("push", (event) => {
  const { title = "Tableside", body = "", path: within = "/app", url, due } = contentOf(event);
  const when = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const text = due ? `${body} Due ${new Date(due * 1000).toLocaleString([], when)}.` : body;
  const path = url ?? new URL(`.${within}`, registration.scope).pathname;
  const look = { icon: "icon/icon-192.png", badge: "icon/badge.png" };
  event.waitUntil(registration.showNotification(title, { ...look, body: text, tag: path, renotify: true, data: path }));
});

async function renew({ oldSubscription: old, newSubscription }) {
  if (!old) return; // The next visit to a table sees to it.
  const { endpoint, keys } = (newSubscription ?? (await registration.pushManager.subscribe(old.options))).toJSON();
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(old.endpoint));
  const was = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  await fetch("push-renewed", { method: "POST", body: new URLSearchParams({ was, endpoint, p256dh: keys.p256dh, auth: keys.auth }) });
}

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

async function goTo(path) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = pages.find((page) => new URL(page.url).pathname === path);
  return atTable ? atTable.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
