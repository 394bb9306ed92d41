/** The page's side of the widget: its colour, and the way to close it. */

const asked = new URLSearchParams(location.search);

export const isEmbedded = asked.has("embedded") && parent !== window;

export const close = () => parent.postMessage("towpath:close", "*");

/** A page that loads with the widget open must keep its own focus. */
export const mayTakeFocus = () => !isEmbedded || document.hasFocus();

export function applyColor(own) {
  const color = [asked.get("color"), own].find((each) => CSS.supports("color", each));
  document.documentElement.classList.toggle("branded", Boolean(color));
  if (color) document.documentElement.style.setProperty("--brand", color);
}
