// Choosing a file puts its text in the form, and sends it, unless the form has more to fill in.

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-file]") || !target.files.length) return;
  const [file] = target.files;
  const largest = Number(target.dataset.file);
  try {
    if (file.size > largest) throw new RangeError(`The file is larger than the limit of ${largest / 1024} KiB.`);
    target.form.elements[target.dataset.into ?? "text"].value = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    target.setCustomValidity("");
  } catch (error) {
    target.setCustomValidity(error instanceof RangeError ? error.message : "The file is not UTF-8 text. Unpack it if it is a zip, or else save it again as UTF-8.");
  }
  if (target.dataset.into) return target.reportValidity();
  target.form.requestSubmit();
  // So that the same file, once mended, can be chosen again.
  target.value = "";
});
