import * as api from "./api.js";
import { recall, remember } from "./memory.js";

const RETRY_DELAYS = [300, 600, 1200, 2400, 4800];
const POLL_DELAY = 400;
const LONGEST_TEXT = 4000;

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const isGone = (error) => error.status === 401 || error.status === 404;
const isStillRunning = (error) => error.status === 409 && !error.view;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The latest message, if it pictures an interview that is under way or has only just ended. */
export function withLivePicture({ messages, state }) {
  const latest = messages.at(-1);
  return latest.picture && ["interviewing", "completed"].includes(state.phase) ? latest : null;
}

/** The page's one store. It fires "change", and everything on the screen is drawn from it. */
export class Conversation extends EventTarget {
  about = null;
  view = null;
  /** The input that is on its way, with its idempotency key and the body streamed so far. */
  pending = null;
  /** The name of a phrase that says what went wrong. */
  trouble = null;
  #session = recall("session");
  #unanswered = null;
  #polling = false;

  get question() {
    const question = this.view?.messages.at(-1).question;
    return question?.status === "open" ? question : null;
  }

  async resume() {
    try {
      if (!this.#session) return await this.restart();
      await this.#replace(await api.read(this.#session));
    } catch (error) {
      if (isGone(error)) return this.restart();
      await pause(RETRY_DELAYS.at(-1));
      return this.resume();
    }
    // The page was left in the middle of a turn. The same key finds it, or takes it now.
    const unfinished = recall("pending");
    if (unfinished?.revision === this.view.revision) await this.#deliver(unfinished);
  }

  async restart(language = this.#preferredLanguage()) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const { token, ...view } = await api
      .open({ language, timezone: timeZone })
      .catch(() => api.open({ language }));
    this.#session = { id: view.id, token };
    remember("session", this.#session);
    remember("pending", null);
    this.pending = this.trouble = null;
    await this.#replace(view);
  }

  /** Resolves to false if the input was not taken, so that its text can go back into the box. */
  async send(input) {
    if (this.pending) return false;
    if ([...(input.text ?? "")].length > LONGEST_TEXT) return this.#fail("too_long");
    const named = { question: this.question?.id, ...input };
    const isRepeat = JSON.stringify(named) === JSON.stringify(this.#unanswered?.input);
    const fresh = { input: named, key: newKey(), revision: this.view.revision };
    return this.#deliver(isRepeat ? this.#unanswered : fresh);
  }

  rate(message, rating) {
    return this.#amend(api.rate(this.#session, message, rating));
  }

  regenerate(message) {
    return this.#amend(api.regenerate(this.#session, message));
  }

  #preferredLanguage() {
    const spoken = this.view?.language ?? new URLSearchParams(location.search).get("language");
    return !spoken || navigator.language.startsWith(spoken) ? navigator.language : spoken;
  }

  async #deliver(sent) {
    const session = this.#session;
    this.#unanswered = sent;
    this.trouble = null;
    remember("pending", sent);
    try {
      const changes = await this.#insist(session, sent);
      if (session !== this.#session) return true;
      this.#unanswered = null;
      // A gap means that another tab, or a job's result, took a turn in between.
      const isNext = changes.revision === this.view.revision + 1;
      await this.#replace(isNext ? this.#merged(changes) : await api.read(session), sent);
      return true;
    } catch (error) {
      this.pending = null;
      if (error.view) await this.#replace(error.view);
      if (isGone(error)) await this.restart();
      const known = { 409: "stale", 413: "too_long" }[error.status];
      return this.#fail(error instanceof api.Problem ? (known ?? "failed") : "offline");
    } finally {
      remember("pending", null);
    }
  }

  /** A turn runs on without its stream, so asking again with its key recovers the whole reply. */
  async #insist(session, sent) {
    this.pending = { ...sent, streamed: "" };
    this.#changed();
    const delays = [...RETRY_DELAYS];
    while (true) {
      let streamed = "";
      try {
        return await api.turn(session, sent, (text) => {
          streamed += text;
          if (this.pending) this.pending.streamed = streamed;
          this.#changed();
        });
      } catch (error) {
        if (isStillRunning(error)) await pause(POLL_DELAY);
        else if (error instanceof api.Problem || !delays.length) throw error;
        else await pause(delays.shift());
      }
    }
  }

  #merged(changes) {
    const all = [...this.view.messages, ...changes.messages];
    return { ...changes, messages: [...new Map(all.map((each) => [each.id, each])).values()] };
  }

  async #amend(request) {
    try {
      const { messages } = this.#merged(await request);
      await this.#replace({ ...this.view, messages });
    } catch {
      this.#fail("failed");
    }
  }

  async #replace(view, answered = null) {
    if (view.language !== this.about?.language) this.about = await api.describe(view.language);
    this.view = view;
    if (answered) this.pending = null;
    this.#changed();
    if (view.busy && !this.#polling) this.#poll();
  }

  async #poll() {
    this.#polling = true;
    while (this.view.busy) {
      await pause(POLL_DELAY);
      const view = await api.read(this.#session).catch((error) => isGone(error) && this.restart());
      const isNewer = view?.id === this.view.id && view.revision > this.view.revision;
      if (isNewer && !this.pending) await this.#replace(view);
    }
    this.#polling = false;
  }

  #fail(trouble) {
    this.trouble = trouble;
    this.#changed();
    return false;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
