import { h, request } from "./dom.js";
import { icon } from "./icons.js";

/** The notes that an answer came from, best first. Each opens at its passage. */
export function sources({ id, citations }, phrases) {
  const source = ({ title, headings, url }, number) => {
    const heading = headings.at(-1);
    const onclick = ({ currentTarget }) => request(currentTarget, "cite", { id, number, title });
    const place = heading && heading !== title && [" ", h("span", { class: "place" }, heading)];
    const label = h("span", { class: "label" }, h("cite", {}, title), place);
    const button = h("button", { "aria-haspopup": "dialog", onclick }, icon("note"), label);
    const link = { href: url, target: "_blank", rel: "noopener" };
    return h("li", {}, button, url && h("a", link, phrases.live_page, icon("leave")));
  };
  return h("ol", { class: "sources", "aria-label": phrases.sources }, citations.map(source));
}
