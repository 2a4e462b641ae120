// The box for typing messages and slash commands.

import { byId, el } from "./dom.js";
import { Kept } from "./kept.js";
import { boxContents, inlineValues, optionBox, refill, typedValues, uploads } from "./options.js";
import { say } from "./server.js";

export class Composer {
  #draft = byId("draft");
  #list = byId("suggestions");
  #panel = byId("options");
  #drafts = new Kept("drafts");
  #seat = "";
  #commands = [];
  #command;
  #matches = [];
  #highlighted = 0;

  // `act(path, body)` sends an action as the present player, and `complain(error)` shows why one failed.
  constructor(act, complain) {
    this.act = act;
    this.complain = complain;
    this.#draft.addEventListener("input", () => this.#update());
    for (const change of ["input", "click"]) byId("composer").addEventListener(change, () => this.#keep());
    this.#draft.addEventListener("keydown", (event) => this.#onKey(event));
    byId("slash").addEventListener("click", () => this.#type(this.#draft.value === "/" ? "" : this.#draft.value || "/"));
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
  }

  // Each player has a draft in each place.
  show(seat, placeName, commands) {
    this.#commands = commands;
    this.#draft.placeholder = this.#draft.ariaLabel = say("write_in", { place: placeName });
    if (seat === this.#seat) return;
    const { text = "", boxes = {} } = this.#drafts.get(seat) ?? {};
    this.#seat = seat;
    this.#command = null;
    this.#draft.value = text;
    this.#update();
    refill(this.#panel, boxes);
  }

  // Where the player last left something unsent, if anywhere.
  unfinishedPlace(player) {
    return this.#drafts.keys().findLast((seat) => seat.startsWith(`${player}/`))?.split("/")[1];
  }

  #keep() {
    const text = this.#draft.value;
    this.#drafts.set(this.#seat, text ? { text, boxes: boxContents(this.#panel) } : null);
  }

  enter(text) {
    this.#draft.value = text;
    this.#update();
    this.#send();
  }

  #type(text) {
    this.#draft.value = text;
    this.#draft.focus();
    this.#update();
    this.#keep();
  }

  // What follows the slash, or null for an ordinary message.
  get #typed() {
    const text = this.#draft.value.trim();
    return text.startsWith("/") ? text.slice(1).replace(/\s+/g, " ") : null;
  }

  #update() {
    const typed = this.#typed?.toLowerCase();
    const command = this.#commands.find(({ name }) => `${typed} `.startsWith(`${name} `));
    const fits = ({ name }) => typed.split(" ").every((word) => name.split(" ").some((part) => part.startsWith(word)));
    this.#matches = typed === undefined || command ? [] : this.#commands.filter(fits);
    this.#highlight(0);
    if (command && command.name === this.#command?.name) return;
    this.#command = command;
    const suggest = async (option, typed) => {
      const body = { command: command.name, option, typed, options: typedValues(this.#panel) };
      return (await this.act("suggest", body)).choices;
    };
    this.#panel.replaceChildren(...(command?.options ?? []).map((option) => optionBox(option, suggest)));
    this.#panel.hidden = !command?.options.length;
  }

  #highlight(index) {
    this.#highlighted = index;
    const rows = this.#matches.map((command, i) => {
      const attributes = { type: "button", role: "option", tabindex: -1, "aria-selected": String(i === index) };
      const row = el("button", attributes, el("strong", {}, `/${command.name}`), el("span", { class: "subtext" }, command.description));
      row.addEventListener("click", () => this.#type(`/${command.name} `));
      return row;
    });
    this.#list.replaceChildren(...rows);
    this.#list.hidden = !rows.length;
    rows[index]?.scrollIntoView({ block: "nearest" });
  }

  #onKey(event) {
    const count = this.#matches.length;
    const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
    if (event.isComposing || event.shiftKey) return;
    if (count && step !== undefined) this.#highlight((this.#highlighted + step) % count);
    else if (event.key === "Enter" || (count && event.key === "Tab")) this.#send();
    else if (event.key === "Escape" && this.#typed !== null) this.#type("");
    else return;
    event.preventDefault();
  }

  async #send() {
    if (this.#matches.length) return this.#type(`/${this.#matches[this.#highlighted].name} `);
    const [text, typed, command, seat] = [this.#draft.value, this.#typed, this.#command, this.#seat];
    const boxes = [...this.#panel.children];
    if (!text.trim()) return;
    try {
      if (typed !== null && !command) throw new Error(say("error.no_command", { command: typed }));
      const inline = command && inlineValues(command, typed.slice(command.name.length));
      const options = command && { ...typedValues(this.#panel), ...inline, ...(await uploads(this.#panel)) };
      this.#draft.value = "";
      this.#update();
      this.#keep();
      await (command ? this.act("run", { command: command.name, options }) : this.act("say", { text }));
    } catch (error) {
      this.complain(error);
      if (seat !== this.#seat || this.#draft.value) return;
      this.#draft.value = text;
      this.#command = command;
      this.#panel.replaceChildren(...boxes);
      this.#panel.hidden = !boxes.length;
      this.#keep();
    }
  }
}
