/** The token that the host's site signed. It comes only from the widget, and is never stored. */

import { isEmbedded } from "./embedding.js";

const fields = new URLSearchParams(location.hash.slice(1));
let token = (isEmbedded && fields.get("identity")) || undefined;

if (fields.has("identity")) {
  fields.delete("identity");
  history.replaceState(history.state, "", `${location.search || location.pathname}#${fields}`);
}

export const isSignedIn = Boolean(token);
export const identity = () => token;

// The widget gives a fresh token for the same visitor. For another, it makes a new frame.
addEventListener("message", ({ source, data }) => {
  if (!(isSignedIn && source === parent && data?.identity)) return;
  token = data.identity;
  dispatchEvent(new Event("identity"));
});
