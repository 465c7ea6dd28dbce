// Words typed in the chat box go with a tap on Whisper, so that Send cannot publish them later.

import { fill } from "./controls.js";

document.addEventListener("sheetopened", ({ target }) => {
  const [words, chat] = [target.querySelector("#whispering textarea"), document.querySelector("#chat [name=text]")];
  if (!words || !chat?.value) return;
  fill(words, `${words.value} ${chat.value}`.trimStart());
  fill(chat, "");
}, true);
