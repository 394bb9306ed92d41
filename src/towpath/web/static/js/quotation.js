import { h } from "./dom.js";

const BULLET = "• ";

/** A quoted passage comes as lines of plain text. This gives it back its paragraphs and lists. */
export function setOut(body) {
  for (const paragraph of body.querySelectorAll(":scope > p")) {
    const blocks = [];
    for (const line of lines(paragraph)) {
      const [first] = line;
      if (first.nodeValue?.startsWith(BULLET)) {
        first.deleteData(0, BULLET.length);
        if (!blocks.at(-1)?.matches("ul")) blocks.push(h("ul"));
        blocks.at(-1).append(h("li", {}, line));
      } else blocks.push(h("p", {}, line));
    }
    paragraph.replaceWith(...blocks);
  }
  return body;
}

function lines(paragraph) {
  const found = [[]];
  for (const node of paragraph.childNodes) {
    if (node.nodeName === "BR") found.push([]);
    else found.at(-1).push(node);
  }
  return found.filter((line) => line.length);
}
