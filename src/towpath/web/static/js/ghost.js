import { filled, h, isTouch, request } from "./dom.js";
import { icon } from "./icons.js";

/** A suggested next message, drawn over the empty input, with its hint. */
class Ghost extends HTMLElement {
  #offer = h("div", { class: "offer", hidden: true });
  /** It is on the page before it has anything to say, or a screen reader would not be listening. */
  #voice = h("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  #announced = null;
  #drawn = null;

  connectedCallback() {
    this.append(this.#offer, this.#voice);
  }

  show(ghost, phrases) {
    if (ghost?.id === this.#drawn) return;
    this.#drawn = ghost?.id;
    this.#offer.hidden = !ghost;
    this.#offer.replaceChildren(...(ghost ? this.#parts(ghost, phrases) : []));
    const isNews = ghost && ghost.id !== this.#announced;
    const words = phrases[isTouch() ? "ghost_heard_touch" : "ghost_heard"];
    this.#voice.textContent = isNews ? filled(words, ghost) : "";
    if (isNews) this.#announced = ghost.id;
  }

  #parts(ghost, phrases) {
    const take = () => request(this, "take");
    const button = (name, label, onclick, content) =>
      h("button", { type: "button", class: name, "aria-label": label, onclick }, content);
    const hint = isTouch() ? phrases.ghost_tap : [h("kbd", {}, "Tab"), phrases.ghost_key];
    return [
      button("ghost", filled(phrases.ghost_take, ghost), take, ghost.text),
      h(
        "div",
        { class: "ways" },
        h("span", { class: "hint", "aria-hidden": "true", onclick: take }, hint),
        // A touch screen has no Escape key.
        button("quiet", phrases.ghost_dismiss, () => request(this, "dismiss"), icon("remove")),
      ),
    ];
  }
}

customElements.define("towpath-ghost", Ghost);
