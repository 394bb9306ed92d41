/** An element. Strings become text nodes, so nothing given here is ever read as HTML. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** An element that holds markup which the server rendered, with all typed text escaped. */
export function rendered(tag, className, html) {
  const element = h(tag, { class: className, dir: "auto" });
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  return element;
}

/** As an option's label is, so that an answer reads the same wherever it is shown. */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Safari reports the key that ends a composition with `isComposing` false, and key code 229. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** Asks the chat to do something. Components never talk to the server themselves. */
export function request(element, name, detail) {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

export const isTouch = () => matchMedia("(pointer: coarse)").matches;

/** A phrase with its {places} filled in. */
export const filled = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
