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
  const others = languages.filter((each) => each !== language);
  // Another language is a new conversation, which would count against a code's quota.
  const maySwitch = isNew && others.length > 0 && access === "public" && !isGated;
  const code = phrases[access === "code" ? "code_change" : "code_have"];
  return [
    h("span", { class: "logo" }, icon("mark")),
    h("div", {}, h("h1", {}, name), about && h("p", {}, about)),
    takes_codes && !isGated && button(code, "gate", null, { name: "code", title: code }, "key"),
    maySwitch &&
      (others.length > 1
        ? languageMenu(app)
        : button(app.language_names[others[0]], "restart", others[0], { lang: others[0] })),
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

function languageMenu({ language, language_names, phrases }) {
  const onchange = ({ currentTarget }) => request(currentTarget, "restart", currentTarget.value);
  const options = Object.entries(language_names).map(([value, name]) =>
    h("option", { value, lang: value, selected: value === language }, name),
  );
  return h("select", { name: "language", "aria-label": phrases.language, onchange }, options);
}
