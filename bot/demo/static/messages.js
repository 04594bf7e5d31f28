// Stands in for simcord's drawing of a message, to put attachments where Discord does and as steady.
import { renderMessage as simcordRender } from "/simcord-messages.js";
import { element } from "/demo/dom.js";

export * from "/simcord-messages.js";

const lastShown = new WeakMap(); // by message

// simcord measures the page straight after this, to place an open menu, so the mending cannot wait.
export function renderMessage(message, ...rest) {
  const result = simcordRender(message, ...rest);
  raiseAttachments(message);
  holdPictures(message);
  return result;
}

// simcord draws attachments last. Discord draws them above a message's embeds and buttons.
function raiseAttachments(message) {
  for (const list of message.querySelectorAll(":is(.embed-card, .message-components) ~ .message-attachments")) {
    list.parentNode.querySelector(":scope > :is(.embed-card, .message-components)").before(list);
  }
}

// A picture has no size until it loads. Meanwhile a copy of the last holds the buttons in place.
function holdPictures(message) {
  for (const picture of message.querySelectorAll("img.attachment-image")) {
    const last = lastShown.get(message);
    const copy = last && copyOf(last);
    if (copy) picture.parentNode.before(copy);
    picture.addEventListener("load", () => {
      copy?.remove();
      lastShown.set(message, picture);
    });
  }
}

function copyOf(picture) {
  const { className, naturalWidth: width, naturalHeight: height } = picture;
  const canvas = element("canvas", { className, width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  return canvas;
}
