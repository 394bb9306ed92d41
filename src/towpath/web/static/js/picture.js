import { capitalised, h, request } from "./dom.js";
import { icon } from "./icons.js";

const LEADERS_SHOWN = 3;

/** Where an interview stands: who leads, and what has been told, which can be taken back. */
export function picture({ picture: drawn, question, result }, phrases) {
  const told = [...drawn.events, ...drawn.answers];
  // Until something is told, the support is only the prior.
  if (!told.length) return null;
  // The body reports the change, so a screen reader is spared the whole picture on every turn.
  const element = h("div", { class: "picture", "aria-live": "off" });
  const withdraw = (slot) =>
    request(element, "send", { question: question?.id, slot, value: null });
  const offered = question?.kind === "adopt" ? question.options.length : 0;
  const isCharted = result?.blocks.some(({ type }) => type === "chart");
  element.append(
    part(
      phrases.leaders,
      drawn.profile.length > 1 && !isCharted && profile(drawn, phrases),
      leaders(drawn, Math.max(LEADERS_SHOWN, offered), phrases),
    ),
    part(
      phrases.told,
      h(
        "ul",
        { class: "told" },
        told.map((each) => line(each, withdraw, phrases)),
      ),
    ),
  );
  return element;
}

const part = (title, ...children) =>
  h("section", { "aria-label": title }, h("h2", {}, title), ...children);

function leaders({ leaders: all, adopted }, count, phrases) {
  const shown = all.slice(0, count);
  if (adopted && !shown.some(({ id }) => id === adopted.id)) shown.push(adopted);
  const row = ({ id, label, support }) =>
    h(
      "li",
      { class: support === all[0].support && "ahead" },
      h(
        "span",
        { class: "name" },
        label,
        id === adopted?.id && h("span", { class: "adopted" }, phrases.adopted),
      ),
      h("span", { class: "track" }, bar(support)),
      h("span", { class: "share" }, share(support)),
    );
  return h("ol", { class: "leaders" }, shown.map(row));
}

function profile({ profile: heights, ends }, phrases) {
  const highest = Math.max(...heights);
  return h(
    "div",
    { class: "profile", role: "img", "aria-label": `${phrases.leaders}: ${ends.join(" – ")}` },
    h(
      "div",
      { class: "heights" },
      heights.map((height) => bar(height / highest)),
    ),
    ends.map((end) => h("span", {}, end)),
  );
}

function line({ id, label, shown }, withdraw, phrases) {
  const name = `${phrases.withdraw}: ${label}, ${shown}`;
  const button = { class: "quiet", title: phrases.withdraw, "aria-label": name };
  return h(
    "li",
    {},
    h("span", {}, label, " ", h("b", {}, capitalised(shown))),
    withdraw && h("button", { ...button, onclick: () => withdraw(id) }, icon("remove")),
  );
}

/** The page's security policy refuses a style attribute, but not a property set by a script. */
function bar(size) {
  const element = h("i");
  element.style.setProperty("--size", size.toFixed(3));
  return element;
}

/** As in the body, support is never shown as all or nothing. */
function share(support) {
  const format = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  return format.format(Math.min(Math.max(support, 0.01), 0.99));
}
