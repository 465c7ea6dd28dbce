// The voice that a person narrates in.

const story = document.getElementById("story");
const chooser = document.getElementById("voice");
const narration = document.getElementById("narration");
const invitation = narration?.placeholder;
let voice = "";

document.addEventListener("sending", ({ detail: { form, fields } }) => {
  if (voice && (fields.has("_narration") || form.contains(narration))) fields.set("_voice", voice);
});

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-voice]");
  if (!choice) return;
  voice = choice.dataset.voice;
  chooser.replaceChildren(choice.querySelector(".portrait")?.cloneNode() ?? "As");
  chooser.setAttribute("aria-label", voice ? `Narrating as ${voice}. Change voice` : "Narrate as someone");
  narration.placeholder = voice ? `As ${voice}…` : invitation;
  setTimeout(() => narration.focus());
});

// A voice's photo may have been removed since, which leaves the drawing under it.
story.addEventListener("error", ({ target }) => target.matches(".photo") && target.remove(), true);
for (const photo of story.querySelectorAll(".photo")) if (photo.complete && !photo.naturalWidth) photo.remove();
