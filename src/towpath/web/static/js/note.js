import { h, rendered } from "./dom.js";
import { icon } from "./icons.js";

/** A cited note, in a sheet over the chat. */
class Note extends HTMLElement {
  #opener = null;
  #wasPressedOutside = false;
  #dialog = h("dialog", {
    "aria-labelledby": "note-title",
    // A selection that is dragged out of the sheet also ends in a click on the backdrop.
    onpointerdown: ({ target }) => {
      this.#wasPressedOutside = target === this.#dialog;
    },
    onclick: () => this.#wasPressedOutside && this.#dialog.close(),
    // Safari does not focus a clicked button, so it would have nowhere to return to.
    onclose: () => this.#opener.focus({ preventScroll: true }),
  });

  connectedCallback() {
    this.append(this.#dialog);
  }

  /** Opens at once under the title that is known, and fills when `loading` resolves. */
  async open(opener, title, loading, phrases) {
    this.#opener = opener;
    const heading = h("h2", { id: "note-title" }, title);
    const onclick = () => this.#dialog.close();
    const close = h("button", { class: "quiet", "aria-label": phrases.close, onclick });
    close.append(icon("remove"));
    const page = h("div", { class: "page", tabindex: 0, autofocus: true, "aria-busy": "true" });
    this.#dialog.replaceChildren(h("header", {}, icon("note"), heading, close), page);
    this.#dialog.showModal();

    const note = await loading;
    if (!page.isConnected) return;
    page.ariaBusy = false;
    if (!note) return this.#dialog.close();
    if (note.trouble) return page.append(h("p", { role: "alert" }, phrases[note.trouble]));
    heading.textContent = note.title;
    const text = rendered("div", "prose", note.html);
    const passage = text.querySelector("mark");
    page.append(passage ? "" : h("p", { role: "alert" }, phrases.note_changed), text);
    passage?.scrollIntoView();
  }
}

customElements.define("towpath-note", Note);
