// Choices that belong to this device.

export const choice = (name) => localStorage.getItem(name) ?? "";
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
    localStorage.setItem(name, isTick ? field.checked : field.value);
  });
}
