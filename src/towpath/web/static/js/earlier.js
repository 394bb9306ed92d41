/** The conversations that this browser has had, and the menu that leads back to them. */

import { nameOf } from "./codes.js";
import { h, request } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./memory.js";

const MOST_KEPT = 30;
const LONGEST_TITLE = 80;

/** Those under a code are listed only under that code. */
const key = (code) => `earlier:${code ? nameOf(code) : "public"}`;

/** Newest first, and without this session's own. */
export const othersThan = (session) =>
  (recall(key(session.code)) ?? []).filter(({ id }) => id !== session.id);

export function list({ id, token, code }, view) {
  const first = view.messages.find(({ role }) => role === "user");
  const all = recall(key(code)) ?? [];
  if (!first || all.some((each) => each.id === id)) return;
  const entry = { id, token, title: first.text.slice(0, LONGEST_TITLE), at: Date.now() };
  remember(key(code), [entry, ...all].slice(0, MOST_KEPT));
}

/** A signed-in visitor's are listed by the server. */
export function listAll(code, entries) {
  const inMilliseconds = (each) => ({ ...each, at: 1000 * each.at });
  remember(key(code), entries.map(inMilliseconds));
}

export const unlist = (session) => remember(key(session.code), othersThan(session));

export function menu(entries, { language, phrases }) {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const asks = (name, entry) => (event) => request(event.currentTarget, name, entry);
  const row = (entry) =>
    h(
      "li",
      {},
      h(
        "button",
        { class: "quiet", onclick: asks("return", entry) },
        h("span", {}, entry.title),
        h("small", {}, dates.format(entry.at)),
      ),
      h(
        "button",
        { class: "quiet", "aria-label": phrases.unlist, onclick: asks("unlist", entry) },
        icon("remove"),
      ),
    );
  const opens = { class: "quiet", name: "earlier", title: phrases.chats };
  return [
    h(
      "button",
      { ...opens, popovertarget: "earlier" },
      icon("earlier"),
      h("span", {}, phrases.chats),
    ),
    h("ul", { id: "earlier", popover: "auto", "aria-label": phrases.chats }, entries.map(row)),
  ];
}
