import { h, request } from "./dom.js";
import { menu } from "./earlier.js";
import { close, isEmbedded } from "./embedding.js";
import { icon } from "./icons.js";

/** What the page's header holds: the app's name, and the ways to another conversation. */
export function header({ about: app, isNew, access, isGated }, earlier) {
  const { name, about, language, languages, takes_codes, phrases } = app;
  const button = (label, asked, detail, attributes, picture) => {
    const onclick = ({ currentTarget }) => request(currentTarget, asked, detail);
    const content = [picture && icon(picture), h("span", {}, label)];
    return h("button", { class: "quiet", onclick, ...attributes }, content);
  };
  const other = languages.find((each) => each !== language);
  // The other language is a new conversation, which would count against a code's quota.
  const maySwitch = isNew && other && access === "public";
  const code = phrases[access === "code" ? "code_change" : "code_have"];
  return [
    h("span", { class: "logo" }, icon("mark")),
    h("div", {}, h("h1", {}, name), about && h("p", {}, about)),
    takes_codes && !isGated && button(code, "gate", null, { name: "code", title: code }, "key"),
    maySwitch && !isGated && button(phrases.language, "restart", other, { lang: other }),
    ...(earlier.length && !isGated ? menu(earlier, app) : []),
    !isNew &&
      !isGated &&
      button(
        phrases.restart,
        "restart",
        null,
        { name: "restart", title: phrases.restart },
        "restart",
      ),
    isEmbedded &&
      h("button", { class: "quiet", "aria-label": phrases.close, onclick: close }, icon("remove")),
  ].filter(Boolean);
}
