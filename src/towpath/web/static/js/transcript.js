import "./message.js";
import { withLivePicture } from "./conversation.js";
import { h } from "./dom.js";

/** The messages. Each keeps its element, so a streamed body and its question share one bubble. */
class Transcript extends HTMLElement {
  #elements = new Map();

  show(view, pending, phrases) {
    Object.assign(this, {
      role: "log",
      ariaLabel: phrases.conversation,
      ariaBusy: Boolean(pending),
    });
    const pictured = withLivePicture(view);
    const stored = view.messages.map((each) =>
      each === pictured ? each : { ...each, picture: null },
    );
    const messages = [...stored, ...expected(view, pending)];
    const wanted = new Map(messages.map((message) => [`${view.id}/${message.id}`, message]));
    for (const [key, element] of this.#elements) {
      if (!wanted.has(key)) {
        element.remove();
        this.#elements.delete(key);
      }
    }
    let previous = null;
    for (const [key, message] of wanted) {
      if (!this.#elements.has(key)) {
        this.#elements.set(key, h("towpath-message"));
        this.insertBefore(
          this.#elements.get(key),
          previous ? previous.nextSibling : this.firstChild,
        );
      }
      previous = this.#elements.get(key);
      previous.show(message, phrases);
    }
  }
}

/** What a typed turn will add, under the ids that it will have. A click adds nothing ahead of time. */
function expected(view, pending) {
  const text = pending?.input.text;
  if (!text || text.toLowerCase() === "/confirm") return [];
  const number = view.revision + 1;
  return [
    { id: `u${number}`, role: "user", text },
    { id: `a${number}`, role: "assistant", text: pending.streamed, isStreaming: true },
  ];
}

customElements.define("towpath-transcript", Transcript);
