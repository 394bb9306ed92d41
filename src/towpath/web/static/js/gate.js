import { LONGEST_CODE } from "./codes.js";
import { h, request } from "./dom.js";
import { icon } from "./icons.js";

/** The form that asks for an access code. It stands where the input box would. */
class Gate extends HTMLElement {
  #title = h("h2");
  #about = h("p");
  #input = h("input", {
    required: true,
    maxlength: LONGEST_CODE,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "refusal",
  });
  #enter = h("button", { class: "primary" });
  #refusal = h("p", { id: "refusal", role: "alert" });
  #back = h("button", { type: "button", class: "quiet", onclick: () => request(this, "back") });
  #public = h("button", { type: "button", class: "quiet", onclick: () => request(this, "public") });
  #form = h(
    "form",
    {
      onsubmit: (event) => {
        event.preventDefault();
        const code = this.#input.value.trim();
        if (code) request(this, "enter", code);
      },
    },
    h("header", {}, icon("key"), h("div", {}, this.#title, this.#about)),
    h("div", { class: "entry" }, this.#input, this.#enter),
    this.#refusal,
    h("div", { class: "ways" }, this.#back, this.#public),
  );

  show({ gate, access, trouble, about: { phrases, needs_code } }) {
    if (!gate) {
      this.#input.value = "";
      return this.replaceChildren();
    }
    if (gate.isSignedOut)
      return this.replaceChildren(h("p", { role: "alert" }, phrases.signed_out));
    this.#title.textContent = phrases.code_title;
    this.#about.textContent = phrases[needs_code ? "code_needed" : "code_optional"];
    this.#input.ariaLabel = this.#input.placeholder = phrases.code;
    this.#enter.textContent = phrases.code_enter;
    this.#refusal.textContent = phrases[trouble] ?? gate.detail ?? "";
    Object.assign(this.#back, { textContent: phrases.code_back, hidden: access !== "code" });
    Object.assign(this.#public, { textContent: phrases.code_public, hidden: needs_code });
    if (!this.#form.isConnected) this.replaceChildren(this.#form);
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }
}

customElements.define("towpath-gate", Gate);
