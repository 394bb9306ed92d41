/**
 * What outlives a reload. A browser may refuse storage to another site's frame, as Chrome does in
 * a private window, or empty it on quitting, as Safari does. The widget then keeps it on the host's
 * page, and lends it as the frame's name.
 */
import { isEmbedded } from "./embedding.js";

const key = (name) => `towpath:${location.pathname}:${name}`;
const lent = new Map(isEmbedded ? new URLSearchParams(window.name) : []);
const isEmptiedOnQuitting = isEmbedded && navigator.vendor.startsWith("Apple");

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)) ?? lent.get(name) ?? null);
  } catch {
    return JSON.parse(lent.get(name) ?? null);
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
    if (isEmptiedOnQuitting) lend(name, value);
  } catch {
    lend(name, value);
  }
}

function lend(name, value) {
  lent.set(name, JSON.stringify(value));
  if (isEmbedded) parent.postMessage({ keep: `${new URLSearchParams([...lent])}` }, "*");
}
