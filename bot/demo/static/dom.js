export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// simcord draws a message afresh at each change. `mend` runs after that, and before it is painted.
export function afterDrawing(mend) {
  new MutationObserver(mend).observe(document.body, { childList: true, subtree: true });
}

export function makePressable(target, role, onclick) {
  const onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), onclick(event));
  Object.assign(target, { role, tabIndex: 0, onclick, onkeydown });
}
