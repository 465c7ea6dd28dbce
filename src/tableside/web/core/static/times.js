// The server writes times in UTC. Each reader sees them in their own zone.

const format = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit",
});

export function localTimes() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    const text = format.format(time.dataset.at * 1000);
    if (time.textContent !== text) time.textContent = text;
  }
}
