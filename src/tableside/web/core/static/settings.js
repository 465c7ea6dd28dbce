// Choices that belong to this device.

import { recall, store } from "./storage.js";

export const choice = (name) => recall(name) ?? "";
export const isOn = (name) => choice(name) === "true";

for (const field of document.querySelectorAll("[data-setting]")) {
  const name = field.dataset.setting;
  const isTick = field.type === "checkbox";
  if (isTick) field.checked = isOn(name);
  else field.value = choice(name);
  if (name === "notify" && !(window.Notification && isSecureContext)) {
    field.disabled = true;
    field.after(" (needs HTTPS)");
  }
  field.addEventListener("change", async () => {
    if (name === "notify" && field.checked) field.checked = (await Notification.requestPermission()) === "granted";
    store(name, isTick ? field.checked : field.value);
  });
}
