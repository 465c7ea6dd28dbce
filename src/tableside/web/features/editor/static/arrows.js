// Joins the map's cards, wherever the page has laid them out.

export function drawArrows() {
  const svg = document.getElementById("arrows");
  if (!svg?.clientWidth) return;
  const origin = svg.getBoundingClientRect();
  const roads = [...document.querySelectorAll("[data-from]")].flatMap((stop) =>
    stop.dataset.from.split(" ").filter(Boolean).map((road) => {
      const [id, how] = road.split(":");
      return { how, id, stop, from: document.getElementById(`stop-${id}`).getBoundingClientRect(), to: stop.getBoundingClientRect() };
    }));
  // Several roads at one card are spread along its edge, in the order of their other ends.
  const along = (box, road, others, end) => {
    const sorted = others.sort((a, b) => a[end].left - b[end].left);
    return box.left - origin.left + (box.width * (sorted.indexOf(road) + 1)) / (sorted.length + 1);
  };
  svg.replaceChildren();
  for (const road of roads) {
    const { from, to, how } = road;
    const x1 = along(from, road, roads.filter(({ id }) => id === road.id), "to");
    const x2 = along(to, road, roads.filter(({ stop }) => stop === road.stop), "from");
    const [y1, y2] = [from.bottom - origin.top, to.top - origin.top];
    const bend = Math.max(18, Math.min(60, (y2 - y1) / 2));
    for (const [d, kind] of [[`M${x1} ${y1}C${x1} ${y1 + bend} ${x2} ${y2 - bend - 6} ${x2} ${y2 - 6}`, "road"], [`M${x2 - 5} ${y2 - 8}h10l-5 8z`, "head"]]) {
      const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
      path.setAttribute("d", d);
      path.setAttribute("class", `${kind} on-${how}`);
    }
  }
}

addEventListener("resize", drawArrows);
document.fonts.ready.then(drawArrows);
