// Types for the player. As in Discord, pressing a command's mention gets that command ready to send.
import { afterDrawing, makePressable } from "/demo/dom.js";

export const composer = document.querySelector("#channel-composer-input");
let wanted;

export function type(text) {
  wanted = undefined;
  document.querySelector(".command-context-close")?.click(); // A command that was half written.
  composer.value = text;
  composer.focus();
  composer.dispatchEvent(new Event("input"));
}

// The list of commands may still be loading.
function pickWanted() {
  if (composer.value !== wanted) return;
  const titles = [...document.querySelectorAll(".command-entry strong")];
  const found = titles.find((title) => title.textContent === wanted);
  if (!found) return;
  wanted = undefined;
  found.click();
}

afterDrawing(() => {
  for (const mention of document.querySelectorAll(".channel-message .command-mention:not([role])")) {
    makePressable(mention, "button", () => {
      type(mention.textContent);
      wanted = mention.textContent;
      pickWanted();
    });
  }
  pickWanted();
});
