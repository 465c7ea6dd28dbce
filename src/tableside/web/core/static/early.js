// Runs before the page is shown. A tap that needs the other scripts waits for them.

{
  let waiting;
  const keep = (event) => {
    const control = event.target.closest("[data-sheet], button[type=button], button[data-sure]");
    if (!control) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting = control;
  };
  addEventListener("click", keep, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", keep, true);
    waiting?.click();
  });
}
