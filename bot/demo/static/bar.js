// The bar at the top: places with their unread marks, the theme, and warnings.
import { element } from "/demo/dom.js";

const viewer = document.querySelector("#viewer-picker");
const bar = element("nav", { id: "places", ariaLabel: "Channels, DMs and threads" });
const theme = element("button", { id: "theme", title: "Light theme", ariaLabel: "Light theme" });
const warning = element("p", { id: "warning", role: "status" });
document.querySelector("#toolbar").append(bar, theme, warning);

let destination;
let shown;

export function go(place) {
  if (!viewer.value) return; // The page is already on its way somewhere.
  destination = place;
  viewer.dispatchEvent(new Event("change"));
}

export function takeDestination() {
  const place = destination;
  destination = undefined;
  return place;
}

export function showPlaces(places, here) {
  const wanted = JSON.stringify([places, here]);
  if (wanted === shown) return;
  shown = wanted;
  const scroller = element("div"); // Only threads scroll, so that the way back stays in view.
  bar.replaceChildren(scroller);
  for (const { id, name, kind, unread } of places) {
    const title = unread ? `${name}, ${unread} unread` : name;
    const button = element("button", { className: kind, title, ariaLabel: title, ariaCurrent: id === here });
    button.append(element("span", { textContent: name }));
    button.onclick = () => go(id);
    if (unread) button.dataset.unread = unread;
    if (kind === "thread") scroller.append(button);
    else scroller.before(button);
  }
  const first = scroller.querySelector("[aria-current=true]") ?? scroller.querySelector("[data-unread]");
  first?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function warn(text) {
  warning.textContent = text;
}

function setTheme(name) {
  document.documentElement.dataset.theme = localStorage.theme = name;
  theme.ariaPressed = name === "light";
}

theme.onclick = () => setTheme(theme.ariaPressed === "true" ? "dark" : "light");
setTheme(localStorage.theme ?? "dark");
