// Discord's forms. They live outside the message list, so no update can touch a draft.

import { byId, el } from "./dom.js";
import { choices, chosenIn, menu } from "./fields.js";
import { markdown } from "./markdown.js";
import { encoded } from "./options.js";
import { say } from "./server.js";

const [ROW, SELECT, TEXT_INPUT, TEXT, LABEL, FILES, RADIOS, CHECKBOXES, CHECKBOX] = [1, 3, 4, 10, 18, 19, 21, 22, 23];

// `submit` gets the values by custom id. If it throws, the form stays open and says why.
export function openForm(form, submit) {
  const dialog = byId("form");
  const readers = [];
  const problem = el("p", { class: "problem", role: "alert" });
  const cancel = el("button", { type: "button", class: "button quiet" }, say("cancel"));
  const send = el("button", { type: "submit", class: "button primary" }, say("submit"));
  const body = el(
    "form",
    { autocomplete: "off" },
    el("h2", { id: "form-title" }, form.title),
    el("div", { class: "fields" }, form.components.map((part) => field(part, readers))),
    problem,
    el("div", { class: "row" }, cancel, send),
  );
  cancel.addEventListener("click", () => dialog.close());
  body.addEventListener("submit", async (event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      const values = await Promise.all(readers.map((read) => read()));
      await submit(Object.fromEntries(values.filter(([, value]) => value !== undefined)));
      if (body.isConnected) dialog.close();
    } catch (error) {
      problem.textContent = error.message;
      send.disabled = false;
    }
  });
  dialog.replaceChildren(body);
  if (!dialog.open) dialog.showModal();
  body.querySelector("input, textarea, select")?.focus();
}

// One box for a message's new text.
export function openEditor(text, save) {
  const component = { type: TEXT_INPUT, custom_id: "text", style: 2, value: text, max_length: byId("draft").maxLength };
  openForm({ title: say("edit"), components: [{ type: LABEL, label: say("your_message"), component }] }, save);
}

function field(part, readers) {
  if (part.type === TEXT) return markdown(part.content);
  if (part.type === ROW) return part.components.map((child) => field(child, readers));
  const inner = part.type === LABEL ? part.component : part;
  const [element, read] = control(inner);
  readers.push(async () => [inner.custom_id, await read(part.label)]);
  if (element.matches("input, textarea, select")) element.setAttribute("aria-label", part.label);
  const hint = part.description && el("p", { class: "subtext" }, part.description);
  return el("fieldset", {}, el("legend", {}, part.label), hint, element);
}

function control(part) {
  if (part.type === TEXT_INPUT) {
    const { placeholder, min_length: minlength, max_length: maxlength, required = true } = part;
    const input = el(part.style === 2 ? "textarea" : "input", { placeholder, minlength, maxlength, required });
    input.value = part.value ?? "";
    if (part.style === 2) input.rows = 6;
    return [input, () => input.value];
  }
  if (part.type === FILES) {
    const input = el("input", { type: "file", multiple: part.max_values > 1 });
    return [input, (label) => Promise.all(counted([...input.files], part, label).map(encoded))];
  }
  if (part.type === CHECKBOX) {
    const box = el("input", { type: "checkbox", checked: part.default });
    return [box, () => box.checked];
  }
  if (part.type === RADIOS) {
    const group = choices(part, "radio");
    return [group, (label) => counted(chosenIn(group), part, label)[0]];
  }
  if (part.type === SELECT || part.type === CHECKBOXES) {
    const group = part.type === CHECKBOXES || part.max_values > 1 ? choices(part, "checkbox") : menu(part);
    return [group, (label) => counted(chosenIn(group), part, label)];
  }
  return [el("div"), () => undefined];
}

function counted(values, { min_values: least = 1, max_values: most, required = true, options }, label) {
  most ??= options.length;
  const fits = values.length ? least <= values.length && values.length <= most : !required;
  if (!fits) throw new Error(`${label}: ${say("error.how_many", { least: Math.max(least, 1), most })}`);
  return values;
}
