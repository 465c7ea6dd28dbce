// A replay cannot act on the table, so a sheet that it does not hold opens there.

document.addEventListener("click", (event) => {
  const name = event.target.closest("[data-sheet]")?.dataset.sheet;
  if (!name || document.getElementById(name.replaceAll("/", "-"))) return;
  event.stopPropagation();
  location.href = `${location.pathname.replace(/\/replay\/?$/, "")}#sheet/${name}`;
}, true);
