// What is typed in a form stays in this browser tab until it is saved, through reloads, failures and other pages.
//
// A draft has the fields that differ from what the server sent, and the key with which it was sent, if it was.

const NOT_ITS_NAME = ["_key", "_shown", "back", "shown"];

/** Tells a form from the others, and is the same when its page is drawn again. */
export function nameOf(form) {
  const fixed = [...form.querySelectorAll("[type=hidden]")].filter((each) => !NOT_ITS_NAME.includes(each.name));
  return [form.getAttribute("action"), ...fixed.map((each) => `${each.name}=${each.value}`)].join(" ");
}

const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const stateOf = (field) => (isTick(field) ? field.checked : field.value);
const labelOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);
const typedIn = (form) => [...form.elements].filter((each) => each.name && !["hidden", "file", "password", "submit"].includes(each.type));

/** The form as the server sent it. */
function untouched(form) {
  const copy = form.cloneNode(true);
  copy.reset();
  return copy;
}

/** Each field that can be edited, with what it would have sent untouched. */
export function startingValues(form) {
  const sent = new FormData(untouched(form));
  return Object.fromEntries(typedIn(form).map(({ name }) => [name, sent.get(name) ?? ""]));
}

function draftOf(form) {
  return JSON.parse(sessionStorage.getItem(nameOf(form))) ?? { fields: {} };
}

export function keep(form, key = draftOf(form).key) {
  const was = new Map(typedIn(untouched(form)).map((field) => [labelOf(field), stateOf(field)]));
  const now = typedIn(form).map((field) => [labelOf(field), stateOf(field)]);
  const fields = Object.fromEntries(now.filter(([label, state]) => state !== was.get(label)));
  sessionStorage.setItem(nameOf(form), JSON.stringify({ fields, key }));
}

export function forget(form) {
  sessionStorage.removeItem(nameOf(form));
}

export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function restore(form) {
  const { fields, key } = draftOf(form);
  if (key) form.elements._key.value = key;
  for (const field of typedIn(form).filter((each) => labelOf(each) in fields)) {
    field[isTick(field) ? "checked" : "value"] = fields[labelOf(field)];
    unfold(field);
  }
}
