/**
 * What outlives a reload. A browser may refuse storage to another site's frame, as Chrome does in
 * a private window, or empty it on quitting, as Safari does. The widget then keeps it on the host's
 * page, and lends it as the frame's name. Nothing of a signed-in visitor outlives the frame.
 */
import { isEmbedded } from "./embedding.js";
import { isSignedIn } from "./identity.js";

const key = (name) => `towpath:${location.pathname}:${name}`;
const lent = new Map(isEmbedded && !isSignedIn ? new URLSearchParams(window.name) : []);
const isEmptiedOnQuitting = isEmbedded && navigator.vendor.startsWith("Apple");

// What was said before a sign-in would otherwise be shown to whoever comes after it.
if (isSignedIn) {
  try {
    for (const name of Object.keys(localStorage))
      if (name.startsWith(key(""))) localStorage.removeItem(name);
  } catch {
    // Then nothing was stored.
  }
}

export function recall(name) {
  if (isSignedIn) return JSON.parse(lent.get(name) ?? null);
  try {
    return JSON.parse(localStorage.getItem(key(name)) ?? lent.get(name) ?? null);
  } catch {
    return JSON.parse(lent.get(name) ?? null);
  }
}

export function remember(name, value) {
  if (isSignedIn) return void lent.set(name, JSON.stringify(value));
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
