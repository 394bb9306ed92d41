import { h, isComposing, request } from "./dom.js";
import { icon } from "./icons.js";

/** The input box. While a turn is under way it takes typing, and holds it. */
class Composer extends HTMLElement {
  #isBusy = true;
  #input = h("textarea", {
    rows: 1,
    enterkeyhint: "send",
    oninput: () => this.#refresh(),
    onkeydown: (event) => {
      if (event.key === "Enter" && !event.shiftKey && !isComposing(event)) this.#submit(event);
    },
  });
  #button = h("button", { class: "primary" }, icon("send"));
  #form = h("form", { onsubmit: (event) => this.#submit(event) }, this.#input, this.#button);

  show(question, isBusy, phrases) {
    if (!this.#form.isConnected) this.append(this.#form);
    this.#isBusy = isBusy;
    this.#input.placeholder = phrases[placeholder(question)];
    this.#input.ariaLabel = phrases.message;
    this.#button.ariaLabel = phrases.send;
    this.#refresh();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** Puts back a text that was not taken, ahead of anything typed since. */
  restore(text) {
    this.#input.value = [text, this.#input.value].filter(Boolean).join("\n");
    this.#refresh();
  }

  #submit(event) {
    event.preventDefault();
    const text = this.#input.value.trim();
    if (!text || this.#isBusy) return;
    this.#input.value = "";
    request(this, "send", { text });
    this.#refresh();
  }

  #refresh() {
    const input = this.#input;
    this.#button.disabled = this.#isBusy || !input.value.trim();
    input.style.height = "auto";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
  }
}

function placeholder(question) {
  if (!question) return "placeholder";
  const { kind, options } = question;
  if (kind === "task" || kind === "switch") return "placeholder_task";
  if (kind === "confirm" || kind === "adopt") return `placeholder_${kind}`;
  if (options.length) return "placeholder_choice";
  return kind === "collect" ? "placeholder_collect" : "placeholder_slot";
}

customElements.define("towpath-composer", Composer);
