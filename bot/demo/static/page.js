// What the demo adds to simcord's page: a bar of places, links that stay here, running countdowns.

// Once drawn, a countdown looks like any other time, so it is marked by half a second more.
export const COUNTDOWN = 0.5;
const COUNTDOWNS = 'time[datetime$=".500Z"]';
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en-US");

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const viewer = document.querySelector("#viewer-picker");
const bar = element("nav", { id: "places", ariaLabel: "Channel, DMs and threads" });
const warning = element("p", { id: "warning", role: "status" });
document.head.append(element("link", { rel: "stylesheet", href: "/demo/page.css" }));
document.querySelector("#toolbar").append(bar, warning);
document.title = "Sabacc demo";

let destination;
let shown;

function go(place) {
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
  const button = ({ id, name }) =>
    element("button", { textContent: name, title: name, ariaCurrent: id === here, onclick: () => go(id) });
  const [channel, dms, ...threads] = places.map(button);
  const scroller = element("div"); // Only threads scroll, so that the way back stays in view.
  scroller.append(...threads);
  bar.replaceChildren(channel, dms, scroller);
  bar.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

const timeline = document.querySelector("#channel-timeline");
let following = true;
let touched = 0;

export function showNewest() {
  following = true;
  timeline.scrollTop = timeline.scrollHeight;
}

// As on a phone, the foot stays in view until the reader scrolls away. simcord loses it whenever a
// picture loads, which would hide a panel's buttons.
for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
  timeline.addEventListener(input, ({ target }) => {
    if (input !== "pointerdown" || target === timeline) touched = Date.now();
  }, { passive: true });
}
timeline.addEventListener("scroll", () => {
  const above = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight;
  if (above < 2 || Date.now() - touched < 1000) following = above < 40;
});
new ResizeObserver(() => following && showNewest()).observe(document.querySelector("#channel-message-list"));

export function warn(text) {
  warning.textContent = text;
}

// No link keeps its address. Those to a channel, which thread notices aim at Discord, lead to ours.
function keepLinksHere() {
  for (const link of document.querySelectorAll('a[href]:not([href^="blob:"])')) {
    const place = link.pathname.match(/^\/channels\/(?:\d+\/)?(\d+)$/)?.[1];
    link.removeAttribute("href");
    if (place) {
      const onkeydown = ({ key }) => key === "Enter" && go(place);
      Object.assign(link, { className: "mention", role: "link", tabIndex: 0, onclick: () => go(place), onkeydown });
    } else link.title = "Links do not open in the demo";
  }
}

function countDown() {
  for (const time of document.querySelectorAll(COUNTDOWNS)) {
    const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000 - COUNTDOWN;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    const text = relative.format(Math.round(seconds / length), unit);
    if (time.textContent !== text) time.textContent = text;
  }
}

// simcord draws attachments last. Discord draws them above a message's embeds and buttons.
function picturesFirst() {
  for (const list of document.querySelectorAll(":is(.embed-card, .message-components) ~ .message-attachments")) {
    list.parentNode.querySelector(":scope > :is(.embed-card, .message-components)").before(list);
  }
}

for (const mend of [keepLinksHere, countDown, picturesFirst]) {
  new MutationObserver(mend).observe(document.body, { childList: true, subtree: true });
}
setInterval(countDown, 250);
