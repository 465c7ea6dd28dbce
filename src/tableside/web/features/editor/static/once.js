// A form that makes something is sent once, however often it is tapped, and says if it takes a while.

const sent = new Set();

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented) return;
  if (sent.has(form)) return event.preventDefault();
  sent.add(form);
  form.ariaBusy = "true";
  if (form.dataset.takes) submitter.textContent = form.dataset.takes;
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
