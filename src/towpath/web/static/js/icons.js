import { rendered } from "./dom.js";

const PATHS = {
  mark: "M4 8.5h16M4 15.5c2.7-2.7 5.3-2.7 8 0s5.3 2.7 8 0",
  send: "M12 19V5M6 11l6-6 6 6",
  up: "M4 11h3v9H4zM7 11l4-7c2 0 3 1 2.5 3L13 10h5.5c1 0 1.7 1 1.5 2l-1.4 6.5c-.2.9-1 1.5-2 1.5H7",
  down: "M20 13h-3V4h3zM17 13l-4 7c-2 0-3-1-2.5-3l.5-3H5.5c-1 0-1.7-1-1.5-2l1.4-6.5c.2-.9 1-1.5 2-1.5H17",
  copy: "M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM5 15H4V5a1 1 0 0 1 1-1h10v1",
  regenerate: "M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4.5V9h-4.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  change: "M5 19l.8-3.8L16 5l3 3L8.8 18.2zM14 7l3 3",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  remove: "M7 7l10 10M17 7L7 17",
  note: "M14 4H7a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h10a1 1 0 0 0 1-1V8zM14 4v4h4M9.5 12.5h5M9.5 16h5",
  leave: "M8 16l8-8M9.5 8H16v6.5",
  key: "M12 15.5a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM11 12.5l8-8M16.5 7l3 3M14 9.5l2 2",
  earlier: "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0zM12 7.5V12l3 2",
  attach:
    "M19 11.5l-7 7a4.5 4.5 0 0 1-6.4-6.4l7.4-7.4a3 3 0 0 1 4.3 4.3l-7.3 7.3a1.5 1.5 0 0 1-2.1-2.1l6.6-6.6",
  restart: "M12 5v14M5 12h14",
};

export function icon(name) {
  const svg = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;
  return rendered("span", "icon", svg);
}
