// Choices that belong to this device.

export const isOn = (name) => localStorage.getItem(name) === "true";

for (const box of document.querySelectorAll("[data-setting]")) {
  const name = box.dataset.setting;
  box.checked = isOn(name);
  if (name === "notify" && !(window.Notification && isSecureContext)) {
    box.disabled = true;
    box.after(" (needs HTTPS)");
  }
  box.addEventListener("change", async () => {
    if (name === "notify" && box.checked) box.checked = (await Notification.requestPermission()) === "granted";
    localStorage.setItem(name, box.checked);
  });
}
