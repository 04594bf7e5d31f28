// Stands between simcord's page and its server, and mends what passes.
import { createTransport as simcordTransport } from "/simcord-transport.js";
import { showPlaces, takeDestination, warn } from "/demo/bar.js";
import { COUNTDOWN, showNewest } from "/demo/page.js";
import { knowPeople, takeUserCommand, withMentions } from "/demo/people.js";

const STRING_SELECT = 3;
const MENTIONS = /(<#\d+>|<\/[-\w ]+:\d+>)/;
let answered = 0;

// simcord draws a channel's mention as plain text, and in a DM leaves it as <#id>. In an embed
// it leaves a command's as </name:id>.
function linked(token, places) {
  const isChannel = token?.type === "mention" && token.kind === "channel";
  if (!isChannel && token?.type !== "text") return [token];
  return (isChannel ? `<#${token.id}>` : token.content).split(MENTIONS).flatMap((content, at) => {
    if (at % 2 && content[1] === "/") return [{ type: "command", label: content.slice(1).split(":")[0] }];
    const place = places.find(({ id }) => content === `<#${id}>`);
    if (!place) return [{ type: "text", content }];
    const href = `/channels/${place.id}`;
    return [{ type: "link_open", href }, { type: "text", content: place.name }, { type: "link_close" }];
  });
}

function mended(part, places) {
  if (Array.isArray(part)) return part.flatMap((item) => linked(mended(item, places), places));
  if (!part || typeof part !== "object") return part;
  for (const key in part) part[key] = mended(part[key], places);
  if (part.type === "timestamp" && part.style === "R") part.unix = Number(part.unix) + COUNTDOWN;
  // simcord keeps a menu's choice under its position, so each answer gives menus new keys.
  if (part.type === STRING_SELECT && part.control_key) part.control_key += `~${answered}`;
  return part;
}

// Between a change and the next revision, simcord takes out whatever the bot has replaced. The
// page would show a gap, so it keeps the revision that it has.
function hasLostSomething(state, last) {
  const size = ({ messages }) => Object.values(messages).reduce((sum, m) => sum + 1 + m.attachments.length, 0);
  const same = ["publishedRevision", "viewerId", "place"].every((key) => state[key] === last?.[key]);
  return same && size(state) < size(last);
}

export function createTransport(capability) {
  const transport = simcordTransport(capability);
  let stopped = false;
  let jump = true;
  let last;

  async function request(...args) {
    let state = await transport.request(...args).catch((error) => {
      if (error.name === "AbortError") throw error;
      stopped = true;
      warn("The demo does not answer. If it is still running, reload this page.");
      throw error;
    });
    if (stopped) warn("");
    stopped = false;
    if (!state?.places) return state;
    if (hasLostSomething(state, last)) state = structuredClone(last);
    last = structuredClone(state);
    showPlaces(state.places, state.place);
    knowPeople(state);
    mended(state.messages, state.places);
    state.targetId = null; // With no message to hold in view, the page follows the newest.
    if (jump) setTimeout(showNewest);
    jump = false;
    state.profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return state;
  }

  async function requestAction(body, files) {
    const action = { ...body, control_key: body.control_key?.split("~")[0] };
    if (body.kind === "viewer") action.place = takeDestination();
    if (body.kind === "refresh") action.user_command = takeUserCommand();
    if (body.content) action.content = withMentions(body.content);
    const receipt = await transport.requestAction(action, files);
    if (["click", "select", "modal_submit"].includes(body.kind)) answered += 1;
    if (["viewer", "send_message", "run_command", "refresh"].includes(body.kind)) jump = true;
    const failed = receipt.settlement !== "settled" || receipt.acknowledgement === "unacknowledged";
    const gone = receipt.rejected && ["click", "select"].includes(body.kind);
    warn(gone ? "That message had just changed. Try again." : failed ? "That did not go through." : "");
    return receipt;
  }

  return { ...transport, request, requestAction };
}
