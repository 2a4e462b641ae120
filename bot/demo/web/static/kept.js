// What this tab remembers across a reload, for as long as the same demo is running.

import { config } from "./server.js";

export class Kept {
  #key;
  #values;

  constructor(name) {
    this.#key = `${config.run}/${name}`;
    this.#values = new Map(JSON.parse(sessionStorage.getItem(this.#key)));
  }

  get(key) {
    return this.#values.get(key);
  }

  // From the oldest change to the newest.
  keys() {
    return [...this.#values.keys()];
  }

  // A value of null forgets the key.
  set(key, value) {
    this.#values.delete(key);
    if (value !== null) this.#values.set(key, value);
    sessionStorage.setItem(this.#key, JSON.stringify([...this.#values]));
  }
}
