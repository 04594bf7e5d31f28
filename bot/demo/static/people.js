// A member's menu, from their name or avatar, and mentions from the composer.
import { element } from "/demo/dom.js";
import { composer, type } from "/demo/composer.js";

const NAMES = ".message-author, .message-avatar, span.mention";
const menu = element("div", { id: "menu", role: "menu", popover: "manual" });
document.body.append(menu);

let people = [];
let commands = [];
let chosen;

export function knowPeople(state) {
  ({ people, userCommands: commands } = state);
}

export function takeUserCommand() {
  const command = chosen;
  chosen = undefined;
  return command;
}

// As Discord sends it: "@Han" becomes "<@id>".
export function withMentions(text) {
  const longestFirst = people.toSorted((a, b) => b.name.length - a.name.length);
  return longestFirst.reduce((text, { id, name }) => {
    const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    return text.replace(new RegExp(`(?<!\\S)@${literal}(?![\\p{L}\\p{N}])`, "giu"), `<@${id}>`);
  }, text);
}

const heading = (textContent) => element("h2", { textContent });
const item = (textContent, act) =>
  element("button", { textContent, role: "menuitem", onclick: () => (menu.hidePopover(), act()) });

// Below `anchor` if there is room, and otherwise above it.
function open(anchor, ...parts) {
  menu.replaceChildren(...parts);
  menu.showPopover();
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const fits = bottom + menu.offsetHeight + 8 < innerHeight;
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth - 8)}px`;
  menu.style.top = `${Math.max(0, fits ? bottom + 4 : top - menu.offsetHeight - 4)}px`;
}

function use(name, person) {
  chosen = { name, user_id: person.id };
  document.querySelector("#refresh").dispatchEvent(new Event("click"));
}

function openMember(event) {
  if (menu.contains(event.target)) return;
  menu.hidePopover();
  const pressed = event.target.closest(NAMES);
  const author = pressed?.closest(".message-header")?.querySelector(".message-author");
  const name = author ? author.textContent : pressed?.textContent.slice(1);
  const person = people.find((one) => one.name === name);
  if (!person) return;
  event.preventDefault();
  const apps = commands.map((command) => item(command, () => use(command, person)));
  const mention = item("Mention", () => type(`${composer.value} @${name} `.trimStart()));
  open(pressed, heading(name), mention, ...(apps.length ? [heading("Apps"), ...apps] : []));
  mention.focus({ preventScroll: true });
}

function suggest() {
  menu.hidePopover();
  const [, before, begun] = composer.value.match(/^(|.*\s)@(\S*)$/s) ?? [];
  if (begun === undefined) return;
  const typed = begun.toLowerCase();
  const fitting = people.map(({ name }) => name).filter((name) => name.toLowerCase().startsWith(typed));
  if (!fitting.length || fitting.some((name) => name.toLowerCase() === typed)) return;
  open(composer, heading("Members"), ...fitting.map((name) => item(name, () => type(`${before}@${name} `))));
}

function onKey(event) {
  if (!menu.matches(":popover-open")) return;
  const items = [...menu.querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) items.at((items.indexOf(event.target) + step) % items.length).focus();
  else if (event.key === "Escape") menu.hidePopover();
  else if (event.target === composer && ["Enter", "Tab"].includes(event.key)) items[0].click();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

// A long press on a phone is a "contextmenu" too.
for (const press of ["click", "contextmenu"]) document.addEventListener(press, openMember);
document.addEventListener("keydown", onKey, true);
document.querySelector("#viewer-picker").addEventListener("change", () => menu.hidePopover());
composer.addEventListener("input", suggest);
