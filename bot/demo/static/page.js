// What the demo mends in simcord's page: scrolling, links that stay here, running countdowns.
import { go } from "/demo/bar.js";
import { afterDrawing, element, makePressable } from "/demo/dom.js";

// Once drawn, a countdown looks like any other time, so it is marked by half a second more.
export const COUNTDOWN = 0.5;
const COUNTDOWNS = 'time[datetime$=".500Z"]';
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const relative = new Intl.RelativeTimeFormat("en-US");

for (const name of ["page", "light"]) {
  document.head.append(element("link", { rel: "stylesheet", href: `/demo/${name}.css` }));
}
document.title = "Sabacc demo";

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

// No link keeps its address. Those to a channel, which thread notices aim at Discord, lead to ours.
function keepLinksHere() {
  for (const link of document.querySelectorAll('a[href]:not([href^="blob:"])')) {
    const channel = link.pathname.match(/^\/channels\/(?:\d+\/)?(\d+)$/)?.[1];
    const place = link.pathname.startsWith("/channels/@me/") ? "dms" : channel;
    link.removeAttribute("href");
    if (place) {
      link.className = "mention";
      makePressable(link, "link", () => go(place));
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

afterDrawing(keepLinksHere);
afterDrawing(countDown);
setInterval(countDown, 250);
