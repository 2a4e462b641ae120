// The boxes for a slash command's options. The server checks their values.

import { el } from "./dom.js";
import { menu } from "./fields.js";
import { config, say } from "./server.js";

const [BOOLEAN, USER, MENTIONABLE, ATTACHMENT] = [5, 6, 9, 11];

function offered(option) {
  if (option.type === BOOLEAN) return ["true", "false"].map((value) => ({ value, label: say(value) }));
  if ([USER, MENTIONABLE].includes(option.type)) return config.players.map(({ id, name }) => ({ value: id, label: name }));
  return option.choices.map(({ name, value }) => ({ value, label: name }));
}

// `suggest(option, typed)` asks the bot for an option's autocomplete choices.
export function optionBox(option, suggest) {
  const options = offered(option);
  const type = option.type === ATTACHMENT ? "file" : "text";
  const input = options.length ? menu({ options, required: false }) : el("input", { type });
  input.name = option.name;
  const required = option.required && el("span", { class: "problem" }, ` ${say("required")}`);
  const label = el("label", {}, el("code", {}, option.name), required, el("span", { class: "subtext" }, option.description), input);
  return el("div", { class: "option" }, label, option.autocomplete && chips(input, (typed) => suggest(option.name, typed)));
}

function chips(input, suggest) {
  const list = el("div", { class: "row" });
  const chip = ({ name, value }) => {
    const button = el("button", { type: "button", class: "button quiet" }, el("span", { class: "label" }, name));
    button.addEventListener("click", () => {
      input.value = name;
      input.dataset.picked = value;
      list.replaceChildren();
      input.focus();
    });
    return button;
  };
  const update = async () => {
    const typed = input.value;
    const found = await suggest(typed).catch(() => []);
    if (typed !== input.value) return;
    list.replaceChildren(...(found.length ? found.map(chip) : [el("p", { class: "subtext" }, say("no_suggestions"))]));
  };
  input.addEventListener("input", () => (delete input.dataset.picked, update()));
  queueMicrotask(update);
  return list;
}

export function typedValues(panel) {
  const filled = refillable(panel).filter((input) => input.value);
  return Object.fromEntries(filled.map((input) => [input.name, input.dataset.picked ?? input.value]));
}

// No page may fill in a file box, so files are left out.
const refillable = (panel) => [...panel.querySelectorAll("select, input[type=text]")];

export function boxContents(panel) {
  return Object.fromEntries(refillable(panel).map(({ name, value, dataset }) => [name, { value, picked: dataset.picked }]));
}

export function refill(panel, contents) {
  for (const input of refillable(panel)) {
    const { value = "", picked } = contents[input.name] ?? {};
    input.value = value;
    if (picked !== undefined) input.dataset.picked = picked;
  }
}

export async function uploads(panel) {
  const filled = [...panel.querySelectorAll("input[type=file]")].filter((input) => input.files.length);
  return Object.fromEntries(await Promise.all(filled.map(async ({ name, files: [file] }) => [name, await encoded(file)])));
}

export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(say("error.unreadable")));
    reader.readAsDataURL(file);
  });
}

// Options typed after the command, as in `seconds:90 language:es`.
export function inlineValues(command, text) {
  if (!text) return {};
  const names = command.options.map((option) => option.name).join("|");
  const [loose, ...parts] = text.split(RegExp(`(?:^|\\s)(${names || "(?!)"}):`));
  if (loose.trim()) throw new Error(say("error.loose_text"));
  return Object.fromEntries(parts.flatMap((name, i) => (i % 2 ? [] : [[name, parts[i + 1].trim()]])));
}
