import { h, request } from "./dom.js";
import { icon } from "./icons.js";

/** The server takes a typed letter for an option only up to this many. */
const MOST_LETTERED = 8;

/** A question inside its message. Once answered it stays, disabled, with a clicked option marked. */
export function question({ id, kind, subject, stem, options, status, chosen }, card, phrases) {
  const isOpen = status === "open";
  const isLong = options.length > MOST_LETTERED;
  const isList = card?.rows.some((row) => row.slot === subject && row.many) && options.length > 1;
  const element = h("div", {
    class: `question ${kind} ${status}`,
    role: "group",
    "aria-label": stem,
  });
  const send = (input) => request(element, "send", { question: id, ...input });

  const picked = new Set();
  const done = h("button", { class: "primary", disabled: true }, phrases.done);
  done.onclick = () => send({ slot: subject, value: [...picked] });
  const pick = (option, button) => {
    if (!isList) return send({ option });
    if (!picked.delete(option)) picked.add(option);
    button.ariaPressed = picked.has(option);
    done.disabled = !picked.size;
  };

  const buttons = options.map((option, index) => {
    const isChosen = option.id === chosen;
    const letter = !isLong && kind !== "confirm" && String.fromCharCode(65 + index);
    return h(
      "button",
      {
        class: kind === "confirm" && index === 0 ? "option primary" : "option",
        disabled: !isOpen,
        hidden: index >= MOST_LETTERED && !isChosen,
        "aria-pressed": (isChosen || isList) && String(isChosen),
        onclick: ({ currentTarget }) => pick(option.id, currentTarget),
      },
      isChosen ? icon("check") : letter && h("kbd", { "aria-hidden": "true" }, letter),
      option.label,
    );
  });

  const more = h("button", { class: "quiet" }, `${phrases.more} (${options.length})`);
  more.onclick = () => {
    for (const button of buttons) button.hidden = false;
    buttons[MOST_LETTERED].focus();
    more.remove();
  };
  const row = h(
    "div",
    { class: "options" },
    buttons,
    isOpen && isLong && more,
    isOpen && isList && done,
  );
  element.append(h("p", { class: "stem" }, stem), options.length ? row : "");
  return element;
}
