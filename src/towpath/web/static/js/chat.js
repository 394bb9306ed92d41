import "./composer.js";
import "./transcript.js";
import { Conversation, withLivePicture } from "./conversation.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** The whole page. It passes the components' requests to the store, and redraws when that changes. */
class Chat extends HTMLElement {
  #conversation = new Conversation();
  #header = h("header");
  #transcript = h("towpath-transcript");
  #starters = h("div", { class: "starters" });
  #scroller = h("main", {}, h("div", { class: "column" }, this.#transcript, this.#starters));
  #status = h("p", { role: "status" });
  #composer = h("towpath-composer");
  #drawn = {};

  connectedCallback() {
    if (this.#header.isConnected) return;
    const conversation = this.#conversation;
    const footer = h("footer", { class: "column" }, this.#status, this.#composer);
    this.append(this.#header, this.#scroller, footer);
    this.addEventListener("send", ({ detail }) => this.#send(detail));
    this.addEventListener("rate", ({ detail }) => conversation.rate(detail.id, detail.rating));
    this.addEventListener("regenerate", ({ detail }) => conversation.regenerate(detail.id));
    conversation.addEventListener("change", () => this.#draw());
    conversation.resume().then(() => this.#focus());
  }

  async #send(input) {
    const wasTaken = await this.#conversation.send(input);
    if (!wasTaken && input.text) this.#composer.restore(input.text);
    this.#focus();
  }

  /** On a phone, focus would raise the keyboard over the reply. */
  #focus() {
    if (matchMedia("(pointer: fine)").matches) this.#composer.focus();
  }

  #draw() {
    const { about, view, pending, trouble, question } = this.#conversation;
    const { phrases } = about;
    const isNew = view.revision === 0 && !pending;
    if (about !== this.#drawn.about || isNew !== this.#drawn.isNew) this.#drawFrame(about, isNew);
    this.#transcript.show(view, pending, phrases);
    this.#composer.show(question, Boolean(pending), phrases);
    this.#status.textContent = phrases[trouble ?? status(view, question)] ?? "";
    this.#status.classList.toggle("trouble", Boolean(trouble));
    if (pending || view.revision !== this.#drawn.revision) this.#showLatest();
    this.#drawn = { about, isNew, revision: view.revision };
  }

  /** Scrolls to the end, or to the top of a message that is taller than the window. */
  #showLatest() {
    const top = this.#transcript.lastElementChild.offsetTop - 16;
    this.#scroller.scrollTop = Math.min(top, this.#scroller.scrollHeight);
  }

  #drawFrame({ name, about, language, languages, starters, phrases }, isNew) {
    document.title = name;
    document.documentElement.lang = language;
    const restart = (spoken) => () => this.#conversation.restart(spoken).then(() => this.#focus());
    const other = languages.find((each) => each !== language);
    const button = (attributes, ...label) =>
      h("button", { class: "quiet", ...attributes }, ...label);
    this.#header.replaceChildren(
      h("img", { src: "static/mark.svg", alt: "" }),
      h("div", {}, h("h1", {}, name), about && h("p", {}, about)),
      isNew && other ? button({ onclick: restart(other), lang: other }, phrases.language) : "",
      isNew ? "" : button({ onclick: restart() }, icon("restart"), phrases.restart),
    );
    const starter = (text) => h("button", { onclick: () => this.#send({ text }) }, text);
    this.#starters.replaceChildren(...(isNew ? starters.map(starter) : []));
  }
}

/** The name of the phrase that says why there is nothing to answer, if that needs saying. */
function status(view, question) {
  if (view.busy) return "working";
  if (question) return null;
  if (view.state.phase === "interviewing") return "interview_paused";
  return withLivePicture(view) && "interview_over";
}

customElements.define("towpath-chat", Chat);
