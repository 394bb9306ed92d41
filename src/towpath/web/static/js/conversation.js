import * as api from "./api.js";
import { isSame, keep, lastSession, sessionOf, takeLinkedSession } from "./codes.js";
import { ATTENDED_DELAY, insist, POLL_DELAY, pause, RETRY_DELAYS } from "./delivery.js";
import { list, listAll, othersThan, unlist } from "./earlier.js";
import { identity, isSignedIn } from "./identity.js";
import { recall, remember } from "./memory.js";

const LONGEST_TEXT = 4000;
const LARGEST_FILE = 10 * 2 ** 20;

const isGone = (error) => error.status === 401 || error.status === 404;
const isDenied = (error) => error.status === 403;
const isSignedOut = (error) => isSignedIn && error.status === 401;
const TROUBLES = {
  409: "stale",
  413: "too_long",
  429: "too_fast",
  "urn:towpath:conversation-full": "full",
};
const troubleOf = (error) =>
  error instanceof api.Problem
    ? (TROUBLES[error.type] ?? TROUBLES[error.status] ?? "failed")
    : "offline";
/** At the door, someone who must wait is told so on the gate. */
const isTurnedAway = (error) => isDenied(error) || error.status === 429 || isSignedOut(error);
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The latest message, if it pictures an interview that is under way or has only just ended. */
export function withLivePicture({ messages, state }) {
  const latest = messages.at(-1);
  return latest.picture && ["interviewing", "completed"].includes(state.phase) ? latest : null;
}

/** The page's one store. It fires "change", and everything on the screen is drawn from it. */
export class Conversation extends EventTarget {
  about = null;
  /** Null until the visitor is let in. */
  view = null;
  /** The input that is on its way, with its idempotency key and the body streamed so far. */
  pending = null;
  /** The name of a phrase that says what went wrong. */
  trouble = null;
  /** The server's own words for it, where it gives them in the visitor's language. */
  refusal = null;
  /** Set while a code is asked for. Its `detail` is why the server turned the last one down. */
  gate = null;
  #session = takeLinkedSession() ?? lastSession();
  /** The code that came in the address. Any other was typed. */
  #linked = null;
  #barred = null;
  #unanswered = null;
  #polling = false;
  #isOpening = false;

  get question() {
    const question = this.view?.messages.at(-1).question;
    return question?.status === "open" ? question : null;
  }

  get ghost() {
    return this.pending || this.gate ? null : this.view.ghost;
  }

  /** What the visitor may go on talking under: "code", "public", or null. */
  get access() {
    if (!this.view || this.#barred === this.#session) return null;
    return this.#session.code ? "code" : "public";
  }

  get earlier() {
    return this.access ? othersThan(this.#session) : [];
  }

  /** Carries on where this browser left off, or where the code in a link leads. */
  async resume(code) {
    this.#linked = code;
    try {
      this.about ??= await api.describe(this.#preferredLanguage());
      if (code) await this.#admit(code).catch((error) => this.#deny(error));
      if (!this.view) await this.#comeBack();
    } catch {
      await pause(RETRY_DELAYS.at(-1));
      return this.resume(code);
    }
    // The page was left in the middle of a turn. The same key finds it, or takes it now.
    const unfinished = recall("pending");
    if (!this.access || this.pending || unfinished?.conversation !== this.view.id) return;
    if (unfinished.revision === this.view.revision) await this.#deliver(unfinished);
  }

  restart(language) {
    return this.#opening(() => this.#open(this.#session?.code, language));
  }

  returnTo({ id, token }) {
    const session = { id, token, code: this.#session.code };
    return this.#opening(async () => {
      try {
        await this.#adopt(session, await api.read(session));
      } catch (error) {
        if (!isGone(error)) throw error;
        unlist(session);
        this.#fail("chat_gone");
      }
    });
  }

  unlist({ id }) {
    unlist({ id, code: this.#session.code });
    this.#changed();
  }

  enter(code) {
    return this.#opening(() => this.#admit(code));
  }

  async goPublic() {
    if (this.access === "public") this.showGate(false);
    else await this.#opening(() => this.#open());
  }

  showGate(isShown) {
    this.gate = isShown ? {} : null;
    this.#fail(null);
  }

  /** Resolves to false if the input was not taken, so that its text can go back into the box. */
  async send(input) {
    if (this.pending) return false;
    if ([...(input.text ?? "")].length > LONGEST_TEXT) return this.#fail("too_long");
    const named = { question: this.question?.id, ...input };
    const isRepeat = JSON.stringify(named) === JSON.stringify(this.#unanswered?.input);
    const { id: conversation, revision } = this.view;
    const fresh = { input: named, key: newKey(), conversation, revision };
    return this.#deliver(isRepeat ? this.#unanswered : fresh);
  }

  /** Resolves to "taken", to "refused", or to "unsent" if it is worth another try. */
  async attach(file) {
    if (this.pending) return "unsent";
    if (file.size > LARGEST_FILE) return this.#fail("file_too_large") || "refused";
    this.pending = { input: {} };
    this.#fail(null);
    try {
      const { id } = await api.upload(this.#session, file).finally(() => {
        this.pending = null;
      });
      return (await this.send({ file: id })) ? "taken" : "unsent";
    } catch (error) {
      const isRefused = [413, 415, 422].includes(error.status);
      this.#fail(troubleOf(error), isRefused ? `${file.name}: ${error.message}` : null);
      return isRefused ? "refused" : "unsent";
    }
  }

  note(trouble) {
    this.#fail(trouble);
  }

  /** Resolves to an address within this page, since a picture cannot send a token. */
  fileAddress(id) {
    return api.file(this.#session, id).then(URL.createObjectURL, () => null);
  }

  rate(message, rating) {
    return this.#amend(api.rate(this.#session, message, rating));
  }

  regenerate(message) {
    return this.#amend(api.regenerate(this.#session, message));
  }

  /** Resolves to the cited note or to `{trouble}`, and to null if the visitor is barred. */
  cited(message, number) {
    return api.cited(this.#session, message, number).catch((error) => {
      if (!isDenied(error)) return { trouble: isGone(error) ? "note_gone" : troubleOf(error) };
      this.#bar(error);
      return null;
    });
  }

  #preferredLanguage() {
    const spoken = this.view?.language ?? new URLSearchParams(location.search).get("language");
    const base = (tag) => tag.split("-")[0];
    if (spoken) return base(navigator.language) === spoken ? navigator.language : spoken;
    if (!this.about) return navigator.language;
    // A browser's language is no request, so one that is not served only gives its country.
    const served = navigator.languages.find((each) => this.about.languages.includes(base(each)));
    const country = navigator.language.split("-").slice(1);
    return [base(served ?? "und"), ...country].join("-");
  }

  async #comeBack() {
    // A link's code was turned down. That stays on the screen, over any earlier conversation.
    const { gate } = this;
    try {
      if (this.#session) await this.#reopen(this.#session, gate);
      else if (gate) return;
      else if (this.about.needs_code && !isSignedIn) this.showGate(true);
      else await this.#open();
    } catch (error) {
      if (!gate) this.#deny(error);
    }
  }

  /** One at a time, since a double click would use a code's quota twice. */
  async #opening(open) {
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      await open();
    } catch (error) {
      if (isTurnedAway(error)) this.#deny(error);
      else this.#fail(troubleOf(error));
    } finally {
      this.#isOpening = false;
    }
  }

  #admit(code) {
    const session = sessionOf(code);
    return session ? this.#reopen(session) : this.#open(code);
  }

  async #reopen(session, gate = null) {
    try {
      await this.#adopt(session, await api.read(session), gate);
    } catch (error) {
      if (gate || !isGone(error)) throw error;
      await this.#open(session.code);
    }
  }

  async #open(code, language = this.#preferredLanguage()) {
    const signedIn = isSignedIn && { identity: identity(), resume: !this.view };
    const { token, earlier, ...view } = await api.open({ code, language, ...signedIn });
    if (signedIn) listAll(code, earlier);
    await this.#adopt({ id: view.id, token, code }, view);
  }

  async #adopt(found, view, gate = null) {
    const session = { ...found, isTyped: !isSame(found.code, this.#linked) };
    keep(session);
    this.#session = session;
    this.pending = this.trouble = this.#unanswered = null;
    this.gate = gate;
    await this.#replace(view);
  }

  async #deliver(sent) {
    const session = this.#session;
    this.#unanswered = sent;
    this.trouble = null;
    remember("pending", sent);
    const stream = (streamed) => {
      if (session !== this.#session) return;
      this.pending = { ...sent, streamed };
      this.#changed();
    };
    try {
      stream("");
      const { changes, ghost } = await insist(session, sent, stream);
      if (session !== this.#session) return true;
      this.#unanswered = null;
      // A gap means that another tab, or a job's result, took a turn in between.
      const isNext = changes.revision === this.view.revision + 1;
      await this.#replace(isNext ? this.#merged(changes) : await api.read(session), sent);
      ghost.then((offered) => this.#offer(offered, changes));
      return true;
    } catch (error) {
      if (session !== this.#session) return true;
      this.pending = null;
      if (isDenied(error)) return this.#bar(error);
      if (error.view) await this.#replace(error.view);
      if (isGone(error)) await this.#replaceGone();
      return this.#fail(this.gate ? null : troubleOf(error));
    } finally {
      remember("pending", null);
    }
  }

  #offer(ghost, after) {
    if (!ghost || after.id !== this.view.id || after.revision !== this.view.revision) return;
    this.view = { ...this.view, ghost };
    this.#changed();
  }

  #merged(changes) {
    const all = [...this.view.messages, ...changes.messages];
    return { ...changes, messages: [...new Map(all.map((each) => [each.id, each])).values()] };
  }

  async #amend(request) {
    try {
      const { messages } = this.#merged(await request);
      await this.#replace({ ...this.view, messages });
    } catch (error) {
      if (isDenied(error)) this.#bar(error);
      else this.#fail("failed");
    }
  }

  async #replace(view, answered = null) {
    if (view.language !== this.about.language) this.about = await api.describe(view.language);
    this.view = view;
    list(this.#session, view);
    if (answered) this.pending = null;
    this.#changed();
    if ((view.busy || view.attended) && !this.#polling) this.#poll();
  }

  async #poll() {
    this.#polling = true;
    while ((this.view.busy || this.view.attended) && this.access) {
      await pause(this.view.busy ? POLL_DELAY : ATTENDED_DELAY);
      if (document.hidden && !this.view.busy) continue;
      const view = await api.read(this.#session).catch((error) => {
        if (error.status === 403) this.#bar(error);
        else if (isGone(error)) return this.#replaceGone();
      });
      const isNewer = view?.id === this.view.id && view.revision > this.view.revision;
      if (isNewer && !this.pending) await this.#replace(view);
    }
    this.#polling = false;
  }

  #replaceGone() {
    unlist(this.#session);
    this.#barred = this.#session;
    return this.restart();
  }

  /** The conversation itself was refused, and there is no way back to it. */
  #bar(error) {
    this.#barred = this.#session;
    return this.#deny(error);
  }

  #deny(error) {
    if (!isTurnedAway(error)) throw error;
    this.gate = { detail: error.message, isSignedOut: isSignedOut(error) };
    return this.#fail(null);
  }

  #fail(trouble, refusal = null) {
    Object.assign(this, { trouble, refusal });
    this.#changed();
    return false;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
