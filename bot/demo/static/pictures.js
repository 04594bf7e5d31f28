// Attachments, where Discord draws them and as steady.
import { afterDrawing, element } from "/demo/dom.js";

const lastShown = new WeakMap(); // by message

// While simcord draws, a picture has no height, and a shorter list would lose its scroll position.
export function holdHeight() {
  const list = document.querySelector("#channel-message-list");
  list.style.minHeight = `${list.getBoundingClientRect().height}px`;
  setTimeout(() => (list.style.minHeight = ""));
}

// simcord draws attachments last. Discord draws them above a message's embeds and buttons.
afterDrawing(() => {
  for (const list of document.querySelectorAll(":is(.embed-card, .message-components) ~ .message-attachments")) {
    list.parentNode.querySelector(":scope > :is(.embed-card, .message-components)").before(list);
  }
});

// A picture has no size until it loads. Meanwhile a copy of the last holds the buttons in place.
afterDrawing(() => {
  for (const picture of document.querySelectorAll(".channel-message img.attachment-image:not([data-seen])")) {
    const message = picture.closest(".channel-message");
    const last = lastShown.get(message);
    const copy = last && copyOf(last);
    if (copy && !picture.naturalWidth) picture.parentNode.before(copy);
    picture.dataset.seen = "";
    picture.addEventListener("load", () => {
      copy?.remove();
      lastShown.set(message, picture);
    });
  }
});

function copyOf(picture) {
  const { className, naturalWidth: width, naturalHeight: height } = picture;
  const canvas = element("canvas", { className, width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  return canvas;
}
