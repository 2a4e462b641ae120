// Keeps the page in step with the server, and turns taps into actions.

import { setClock } from "./clock.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { chosenIn } from "./fields.js";
import { openEditor, openForm } from "./forms.js";
import { knowPlaces } from "./markdown.js";
import { dismiss, jumpTo, showMessages } from "./messages.js";
import { config, playerById, post, say } from "./server.js";
import { showSidebar } from "./sidebar.js";

const POLL_MS = 400;
const NOTICE_MS = 6000;
const LONGEST_TAP_MS = 5000;
const CLICK_FOLLOWS_MS = 300;

const [savedPlayer, savedPlace] = location.hash.slice(1).split("/");
let wanted = { player: (playerById(savedPlayer) ?? config.players[0]).id, place: /^\d+$/.test(savedPlace) ? savedPlace : config.channel };
let view = null;
let digest = "";
let looks = Promise.resolve();
let actions = Promise.resolve();
let tap = Promise.resolve();
let unfinished = 0;
let noticeTimer;

function complain(error) {
  const notice = byId("notice");
  notice.textContent = error.message;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

async function look() {
  const asked = wanted;
  const answer = await post("look", { ...asked, known: digest });
  if (answer.run !== config.run) return location.reload();
  setClock(answer.now);
  await tap;
  if (asked !== wanted || !answer.view) return;
  ({ view, digest } = answer);
  wanted = { player: view.player, place: view.place };
  const seat = `${view.player}/${view.place}`;
  const place = view.places.find(({ id }) => id === view.place);
  history.replaceState(null, "", `#${seat}`);
  knowPlaces(view.places);
  showSidebar(view);
  composer.show(seat, `${{ dm: "@", channel: "#", thread: "" }[place.kind]}${place.name}`, view.commands);
  showMessages(view.player, place, view.messages);
}

// One look at a time, so that an old view can never replace a newer one.
const refresh = () => (looks = looks.then(look).catch(complain));

async function busy(work) {
  document.body.ariaBusy = String(++unfinished > 0);
  try {
    return await work();
  } finally {
    document.body.ariaBusy = String(--unfinished > 0);
  }
}

// Actions queue up in the order they were made: a quick second tap waits for the first.
function act(path, body, seat = { player: view.player, place: view.place }) {
  const sent = actions.then(() => post(path, { ...seat, ...body }));
  actions = sent.catch(() => {});
  return busy(async () => {
    const answer = await sent;
    const { form } = answer;
    if (form) openForm(form, (values) => act("submit", { form: form.number, values }, seat));
    if (path !== "suggest") byId("notice").hidden = true;
    await refresh();
    if (path === "say" || path === "run") jumpTo(null);
    return answer;
  });
}

function press(control, customId, values) {
  if (control.matches("button.pressed")) return;
  control.classList.add("pressed");
  act("press", { message: control.closest("article").dataset.key, custom_id: customId, values })
    .catch(complain)
    .finally(() => control.classList.remove("pressed"));
}

function choose(control) {
  const select = control.closest("[data-select]");
  press(select, select.dataset.select, chosenIn(select));
}

function edit(control) {
  const { id, content } = view.messages.find(({ id }) => id === control.closest("article").dataset.key);
  const seat = { player: view.player, place: view.place };
  openEditor(content, ({ text }) => act("edit", { message: id, text }, seat));
}

function go(to) {
  wanted = { ...wanted, ...to };
  return busy(refresh);
}

async function follow(control) {
  const { place, message } = control.dataset;
  if (!view.places.some(({ id }) => id === place)) return complain(new Error(say("error.no_place")));
  await go({ place });
  if (control.matches("a")) jumpTo(message);
}

const TAPS = {
  "[data-press]": (control) => press(control, control.dataset.press),
  "[data-apply]": choose,
  "[data-place]": follow,
  "[data-player]": ({ dataset: { player } }) => go({ player, place: composer.unfinishedPlace(player) ?? wanted.place }),
  "[data-edit]": edit,
  "[data-dismiss]": (control) => dismiss(control.closest("article")),
  "[data-enter]": (control) => composer.enter(control.dataset.enter),
};

document.addEventListener("click", (event) => {
  for (const [selector, handle] of Object.entries(TAPS)) {
    const control = event.target.closest(selector);
    if (!control) continue;
    event.preventDefault();
    return handle(control);
  }
});
document.addEventListener("change", ({ target }) => target.matches("[data-select] select") && choose(target));

// Nothing moves under a finger: updates wait until the tap has landed.
document.addEventListener("pointerdown", () => {
  tap = new Promise((landed) => {
    const over = new AbortController();
    const end = () => (over.abort(), setTimeout(landed));
    const on = (name, listener) => document.addEventListener(name, listener, { signal: over.signal });
    ["click", "change", "contextmenu", "pointercancel"].forEach((name) => on(name, end));
    on("pointerup", () => setTimeout(end, CLICK_FOLLOWS_MS));
    setTimeout(end, LONGEST_TAP_MS);
  });
});

const composer = new Composer(act, complain);
document.documentElement.lang = config.locale;
document.title = `${config.server} · ${say("simulation")}`;
byId("server").textContent = config.server;
for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.dataset.word);
for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.dataset.label);

async function poll() {
  if (!document.hidden || !view) await refresh();
  setTimeout(poll, POLL_MS);
}
busy(poll);
