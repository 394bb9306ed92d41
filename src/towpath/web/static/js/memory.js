/** What outlives a reload. Where a browser refuses storage, the chat works and forgets. */

const key = (name) => `towpath:${location.pathname}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
  } catch {
    // Nothing to do: see above.
  }
}
