// A member's draft and unanswered messages. They are in the browser's storage, so that they outlive a reload and show in every tab.
//
// A message is `{key, text, shown, at, problem}`. Its key makes sending it again harmless.

const owner = document.querySelector("[data-outbox]").dataset.outbox;
const [DRAFT, MESSAGE] = [`${owner} draft`, `${owner} message `];

export const draft = () => localStorage.getItem(DRAFT) ?? "";
export const keepDraft = (text) => localStorage.setItem(DRAFT, text);
export const keep = (message) => localStorage.setItem(MESSAGE + message.key, JSON.stringify(message));
export const drop = (message) => localStorage.removeItem(MESSAGE + message.key);

/** Oldest first. */
export function messages() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(MESSAGE));
  return names.map((name) => JSON.parse(localStorage.getItem(name))).filter(Boolean).sort((one, other) => one.at - other.at);
}

export function add(text, shown) {
  const key = [...crypto.getRandomValues(new Uint32Array(3))].map((each) => each.toString(36)).join("");
  const message = { key, text, shown, at: Date.now() };
  keep(message);
  return message;
}

export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(MESSAGE) && listener());
}
