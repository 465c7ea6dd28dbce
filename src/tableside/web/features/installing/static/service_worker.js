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
  const { title = "Tableside", body = "", path: within = "/app" } = contentOf(event);
  const path = new URL(`.${within}`, registration.scope).pathname;
  const look = { icon: "icon/icon-192.png", badge: "icon/badge.png" };
  event.waitUntil(registration.showNotification(title, { ...look, body, tag: path, renotify: true, data: path }));
});

async function goTo(path) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = pages.find((page) => new URL(page.url).pathname === path);
  return atTable ? atTable.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
