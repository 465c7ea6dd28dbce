// This browser's subscription to Web Push. All its tables on this server share the one.

import { address } from "./asking.js";

// Where the fingerprint is kept, since a browser forgets a subscription that has ended.
export const LAST_KNOWN = "push";

const isApple = /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

// Why this browser cannot be alerted, if it cannot.
export function obstacle() {
  if (!isSecureContext) return "plain";
  if (!(window.PushManager && window.Notification && navigator.serviceWorker)) {
    return isApple && !navigator.standalone ? "iphone" : "unable";
  }
  return Notification.permission === "denied" ? "denied" : "";
}

// The server lists subscriptions by this, and never by their addresses.
export async function fingerprint() {
  if (obstacle()) return "";
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return "";
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Resolves to the fields of a `set_push` request, or to null without permission.
export async function subscribe(serverKey, afresh) {
  // First, as Safari asks only straight after a tap.
  if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(address("/service-worker.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = Uint8Array.from(atob(serverKey.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // A server with a new database has a new key, and a browser may not know that its subscription has ended.
  if (old && (afresh || String(new Uint8Array(old.options.applicationServerKey)) !== String(key))) await old.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  return { endpoint, p256dh: keys.p256dh, auth: keys.auth };
}
