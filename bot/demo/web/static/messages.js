// The message list, and keeping the reader's place in it.

import { timestamp } from "./clock.js";
import { attachment, components } from "./components.js";
import { byId, el, patchChildren } from "./dom.js";
import { Kept } from "./kept.js";
import { markdown } from "./markdown.js";
import { config, playerById, say } from "./server.js";

const SAME_BREATH_SECONDS = 420;
const NEAR_THE_END = 40;
const BARELY_IN_SIGHT = 60;

const scroller = byId("scroller");
const list = byId("messages");
const latest = byId("latest");
const above = byId("above");
const positions = new Map();
const dismissed = new Kept("dismissed");
let shownSeat = "";
let reader = "";
let following = true;

export function avatar(player) {
  if (!player) return el("img", { class: "avatar", src: "icon.svg", alt: "" });
  const style = { "--hue": (config.players.indexOf(player) * 137 + 205) % 360 };
  return el("span", { class: "avatar", style, "aria-hidden": "true" }, player.name[0]);
}

export function showMessages(player, place, messages) {
  const seat = `${player}/${place.id}`;
  const arriving = seat !== shownSeat;
  reader = player;
  // A scroll is reported a frame late, so it may have happened without our knowing.
  if (!arriving) noteWhetherFollowing();
  positions.set(shownSeat, following ? null : position());
  if (arriving) list.replaceChildren();
  shownSeat = seat;
  const kept = messages.filter(({ id }) => !dismissed.get(id));
  patchChildren(list, kept.length ? kept.map((each, i) => message(each, kept[i - 1])) : [welcome(place)]);
  // A reader keeps their place, unless they come back to a place where there is news.
  const saved = positions.get(seat);
  const news = saved?.last !== list.lastChild.dataset.key;
  restore(arriving && news ? null : saved);
  if (!following && news) latest.hidden = false;
}

export function dismiss(article) {
  dismissed.set(article.dataset.key, true);
  article.remove();
}

export function jumpTo(id) {
  const found = [...list.children].find((each) => each.dataset.key === id);
  restore(found && { id, offset: 0 });
}

function position() {
  const first = [...list.children].find((each) => each.offsetTop + each.offsetHeight > scroller.scrollTop);
  return first && { id: first.dataset.key, offset: scroller.scrollTop - first.offsetTop, last: list.lastChild.dataset.key };
}

function restore(saved) {
  const anchor = saved && [...list.children].find((each) => each.dataset.key >= saved.id);
  const top = anchor ? anchor.offsetTop + saved.offset : scroller.scrollHeight;
  if (Math.abs(top - scroller.scrollTop) >= 1) scroller.scrollTop = top;
  noteWhetherFollowing();
}

function noteWhetherFollowing() {
  following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  if (following) latest.hidden = true;
  above.hidden = !buriedRequest();
}

// A message that names this player and has something to press, scrolled out of sight by later ones.
function buriedRequest() {
  const request = [...list.querySelectorAll(`article:has([data-mentions="${reader}"]):has([data-press]:enabled)`)].at(-1);
  return request && request.offsetTop + request.offsetHeight < scroller.scrollTop + BARELY_IN_SIGHT ? request : null;
}

scroller.addEventListener("scroll", noteWhetherFollowing);
latest.addEventListener("click", () => jumpTo(null));
above.addEventListener("click", () => buriedRequest()?.scrollIntoView({ block: "end" }));
const resizes = new ResizeObserver(() => following && jumpTo(null));
resizes.observe(scroller);
resizes.observe(list);

function message(shown, previous) {
  const player = playerById(shown.author);
  const commander = playerById(shown.commanded_by);
  const follows = previous?.author === shown.author && shown.sent - previous.sent < SAME_BREATH_SECONDS;
  const heading = (!follows || commander || shown.ephemeral || previous.ephemeral) && [
    avatar(player),
    el("strong", {}, player?.name ?? config.server),
    !player && el("span", { class: "tag" }, say("app")),
    timestamp(shown.sent, "t"),
    commander && el("span", { class: "subtext" }, say("used", { name: commander.name })),
  ];
  const dismissal = el("button", { type: "button", class: "plain", "data-dismiss": true }, say("dismiss"));
  const body = [
    shown.thinking && el("p", { class: "subtext" }, say("thinking")),
    shown.content && markdown(shown.content),
    shown.edited && el("p", { class: "subtext" }, say("edited")),
    !shown.laid_out && shown.files.map(attachment),
    components(shown.components, [...shown.files, ...shown.borrowed]),
    shown.ephemeral && el("p", { class: "subtext" }, `${say("only_you")} · `, dismissal),
  ];
  const pencil = { type: "button", class: "pencil", "data-edit": true, title: say("edit"), "aria-label": say("edit") };
  const editing = shown.author === reader && el("button", pencil, "✏️");
  const looks = [shown.pinged && "pinged", shown.ephemeral && "ephemeral"].filter(Boolean).join(" ");
  return el("article", { class: looks, "data-key": shown.id }, heading && el("header", {}, heading), el("div", { class: "body" }, body), editing);
}

function welcome(place) {
  const first = [
    el("h2", {}, say("welcome", { place: place.name })),
    el("p", {}, say("first")),
    el("button", { type: "button", class: "button primary", "data-enter": config.first_command }, config.first_command),
    el("p", { class: "subtext" }, say("switch")),
    el("p", { class: "subtext" }, say("not_discord")),
  ];
  return el("div", { class: "welcome", "data-key": "welcome" }, avatar(), place.kind === "channel" ? first : el("p", {}, say("empty")));
}
