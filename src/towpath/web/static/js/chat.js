import "./composer.js";
import "./gate.js";
import "./note.js";
import "./transcript.js";
import { takeLinkedCode } from "./codes.js";
import { Conversation, withLivePicture } from "./conversation.js";
import { h, isTouch } from "./dom.js";
import { applyColor, close, isEmbedded, mayTakeFocus, tellWidget } from "./embedding.js";
import { header } from "./header.js";

/** The whole page. It passes the components' requests to the store, and redraws when that changes. */
class Chat extends HTMLElement {
  #conversation = new Conversation();
  #header = h("header");
  #transcript = h("towpath-transcript");
  #starters = h("div", { class: "starters" });
  #scroller = h(
    "main",
    { tabindex: 0 },
    h("div", { class: "column" }, this.#transcript, this.#starters),
  );
  #status = h("p", { role: "status" });
  #composer = h("towpath-composer", { inert: true });
  #gate = h("towpath-gate");
  #note = h("towpath-note");
  #drawn = {};
  /** Whether the visitor has pressed Send on the files in the tray. */
  #areFilesDue = false;

  connectedCallback() {
    if (this.#header.isConnected) return;
    const conversation = this.#conversation;
    const footer = h("footer", { class: "column" }, this.#status, this.#composer, this.#gate);
    this.append(this.#header, this.#scroller, footer, this.#note);
    const on = (name, act) =>
      this.addEventListener(name, ({ detail, target }) => act(detail, target));
    on("send", (input) => this.#send(input));
    on("compose", (input) => this.#compose(input));
    on("tray", () => this.#noteTray());
    on("file", ({ id, use }) => conversation.fileAddress(id).then((url) => url && use(url)));
    on("rate", ({ id, rating }) => conversation.rate(id, rating));
    on("regenerate", ({ id }) => conversation.regenerate(id));
    on("cite", ({ id, number, title }, source) =>
      this.#note.open(source, title, conversation.cited(id, number), conversation.about.phrases),
    );
    on("restart", (language) => this.#focusAfter(conversation.restart(language ?? undefined)));
    on("return", (entry) => this.#focusAfter(conversation.returnTo(entry)));
    on("unlist", (entry) => conversation.unlist(entry));
    on("enter", (code) => this.#focusAfter(conversation.enter(code)));
    on("public", () => this.#focusAfter(conversation.goPublic()));
    on("back", () => this.#focusAfter(conversation.showGate(false)));
    on("gate", () => {
      conversation.showGate(true);
      this.#gate.focus();
    });
    conversation.addEventListener("change", () => this.#draw());
    // A link that differs from the open page only in its fragment does not load the page again.
    addEventListener("hashchange", () => {
      const code = takeLinkedCode();
      if (code) this.#focusAfter(conversation.resume(code));
      else if (location.hash.includes("conversation=")) location.reload();
    });
    addEventListener("identity", () => conversation.gate?.isSignedOut && conversation.restart());
    if (isEmbedded) this.#behaveAsWidget();
    this.#focusAfter(conversation.resume(takeLinkedCode()));
  }

  #behaveAsWidget() {
    addEventListener("focus", () => document.activeElement === document.body && this.#focusAfter());
    addEventListener("keydown", ({ key, defaultPrevented, isComposing }) => {
      const isTaken = defaultPrevented || isComposing || this.querySelector("dialog[open]");
      if (key === "Escape" && !isTaken) close();
    });
  }

  /** Files go first if they can, so that a "yes" beside them confirms nothing without them. */
  async #compose(input) {
    const { files } = this.#composer.tray;
    this.#areFilesDue = files.length > 0;
    const wereTaken = await this.#sendFiles();
    if (input.text && wereTaken) await this.#send(input);
    else if (input.text) this.#composer.restore(input);
    this.#draw();
  }

  /** Resolves to false if one was refused. Those that no question takes yet go on waiting. */
  async #sendFiles() {
    const { tray } = this.#composer;
    for (const file of this.#areFilesDue ? tray.files : []) {
      if (!this.#conversation.question?.takes_file) break;
      const outcome = await this.#conversation.attach(file);
      if (outcome !== "unsent") tray.take(file);
      if (outcome !== "taken") return false;
      if (tray.files.length && !hasRoom(this.#conversation.view)) {
        this.#areFilesDue = false;
        this.#conversation.note("one_file");
        break;
      }
    }
    return true;
  }

  #noteTray() {
    this.#areFilesDue &&= this.#composer.tray.files.length > 0;
    this.#draw();
  }

  async #send(input) {
    const isBeside = this.#composer.tray.files.length && this.#conversation.question?.takes_file;
    const isLeftOver = this.#conversation.trouble === "one_file";
    if (input.option === "confirm" && isBeside && !isLeftOver) return this.#compose({});
    // Confirming now would book the old value. The edit is saved, and the new card is shown first.
    const unsaved = this.#transcript.lastElementChild?.querySelector(".editor.changed");
    if (unsaved && !input.slot) {
      if (input.text) this.#composer.restore(input);
      return unsaved.requestSubmit();
    }
    const wasTaken = await this.#conversation.send(input);
    if (!wasTaken && input.text) this.#composer.restore(input);
    if (wasTaken) await this.#sendFiles();
    await this.#focusAfter();
  }

  async #focusAfter(work) {
    await work;
    // On a phone, focus would raise the keyboard over the reply.
    if (!isTouch() && mayTakeFocus())
      (this.#conversation.gate ? this.#gate : this.#composer).focus();
  }

  #draw() {
    const { about, view, pending, gate, access, earlier } = this.#conversation;
    const isNew = !view || (view.revision === 0 && !pending);
    const frame = {
      about,
      isNew,
      access,
      isGated: Boolean(gate),
      starters: view?.starters,
      listed: earlier.map(({ id }) => id).join(),
    };
    if (Object.keys(frame).some((key) => frame[key] !== this.#drawn[key])) this.#drawFrame(frame);
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < 2;
    this.classList.toggle("shut", !view);
    this.#gate.show(this.#conversation);
    this.#composer.hidden = this.#status.hidden = Boolean(gate);
    if (view) this.#drawConversation();
    const place = view && `${view.id}/${view.revision}`;
    if (view && (pending || place !== this.#drawn.place)) this.#showLatest();
    // A long ghost makes the box taller, which would hide the end of the reply.
    else if (wasAtEnd && this.#scroller.clientHeight < clientHeight)
      this.#scroller.scrollTop = scrollHeight;
    this.#drawn = { ...frame, place };
  }

  #drawConversation() {
    const { about, view, pending, trouble, refusal, question, ghost } = this.#conversation;
    const { phrases } = about;
    const row = view.messages.at(-1).card?.rows.find(({ slot }) => slot === question?.subject);
    const asked = question && { ...question, wantsFile: row?.type === "file" };
    const waiting = this.#areFilesDue && (pending ? "uploading" : "file_waits");
    this.#transcript.show(view, pending, phrases);
    this.#composer.inert = false;
    this.#composer.show(asked, ghost, Boolean(pending), about);
    this.#status.textContent =
      (trouble && refusal) || (phrases[trouble ?? (waiting || status(view, question))] ?? "");
    tellWidget(view);
    this.#status.classList.toggle("trouble", Boolean(trouble));
  }

  /** Scrolls to the end, or to the top of a message that is taller than the window. */
  #showLatest() {
    const top = this.#transcript.lastElementChild.offsetTop - 16;
    this.#scroller.scrollTop = Math.min(top, this.#scroller.scrollHeight);
  }

  #drawFrame(frame) {
    const { about, isNew, isGated, starters = [] } = frame;
    document.title = about.name;
    applyColor(about.color);
    document.documentElement.lang = about.language;
    document.documentElement.dir = about.direction;
    this.#header.replaceChildren(...header(frame, this.#conversation.earlier));
    const starter = (text) => h("button", { onclick: () => this.#start(text) }, text);
    this.#starters.replaceChildren(...(isNew && !isGated ? starters.map(starter) : []));
  }

  /** A code's starter is its first ghost too, and is accepted by either way of taking it. */
  #start(text) {
    const { ghost } = this.#conversation;
    return this.#send({ text, ghost: ghost?.text === text ? ghost.id : undefined });
  }
}

/** Whether one more file would be added, and not take the place of the last. */
function hasRoom({ messages }) {
  const { card } = messages.at(-1);
  return !card || card.rows.some((row) => row.type === "file" && (row.many || !row.value));
}

/** The name of the phrase that says why there is nothing to answer, if that needs saying. */
function status(view, question) {
  if (view.busy) return "working";
  if (question) return null;
  if (view.state.phase === "interviewing") return "interview_paused";
  return withLivePicture(view) && "interview_over";
}

customElements.define("towpath-chat", Chat);
