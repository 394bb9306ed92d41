import { h, rendered } from "./dom.js";
import { icon } from "./icons.js";

const COLOURS = 6;
/** A narrow table would otherwise break a date at its hyphens. */
const LONGEST_UNBROKEN = 16;

const BLOCKS = {
  markdown: ({ html }) => rendered("div", "body", html),

  figures: ({ values }) =>
    h(
      "dl",
      { class: "figures" },
      Object.entries(values).map(([caption, value]) =>
        h("div", {}, h("dt", {}, caption), h("dd", {}, value)),
      ),
    ),

  chart: ({ title, series, svg }) => {
    const key = (name, index) => h("span", { class: `key series-${index % COLOURS}` }, name);
    const legend = series.length > 1 && h("span", { class: "legend" }, series.map(key));
    const caption = h("figcaption", {}, h("b", {}, title), legend);
    return h("figure", { class: "chart" }, caption, rendered("div", null, svg));
  },

  table: ({ title, columns, rows }) => {
    const line = (tag, cells) =>
      h(
        "tr",
        {},
        cells.map((cell) => h(tag, { class: cell.length <= LONGEST_UNBROKEN && "unbroken" }, cell)),
      );
    const body = h(
      "tbody",
      {},
      rows.map((cells) => line("td", cells)),
    );
    const table = h(
      "table",
      {},
      title && h("caption", {}, title),
      h("thead", {}, line("th", columns)),
      body,
    );
    return h("div", { class: "table", tabindex: 0 }, table);
  },

  file: ({ name, media_type, base64 }, phrases) => {
    const href = `data:${media_type};base64,${base64}`;
    return h(
      "a",
      { class: "file", href, download: name, title: phrases.download },
      icon("download"),
      name,
    );
  },
};

/** What an action returned. */
export function result({ blocks }, phrases) {
  const drawn = blocks.map((block) => BLOCKS[block.type](block, phrases));
  return drawn.length ? h("div", { class: "result" }, drawn) : null;
}
