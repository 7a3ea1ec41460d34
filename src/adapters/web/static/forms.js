// htmx posts the forms. This adds drafts, refusals beside their fields, the notice, and fresh figures on coming back.
//
// Any form with a `_key` has a draft, unless it is marked `data-no-draft`.

import { forget, keep, nameOf, restore, startingValues, unfold } from "./drafts.js";
import { placeIn } from "./place.js";

const NOTICE_MS = 8000;
const SIGNED_OUT = 401;
const STALE = 409;
export const NO_ANSWER = "Fiquei sem resposta. Confira a conexão e envie de novo: se já foi salvo, não repito.";
const main = document.getElementById("main");
const notice = document.getElementById("notice");
const hasDraft = (form) => form?.elements?._key && !("noDraft" in form.dataset);
const forms = () => [...document.forms].filter(hasDraft);
let noticeTimer, backToPlace;

function toast(text) {
  const made = document.getElementById("failure").content.cloneNode(true);
  made.querySelector("p").textContent = text;
  notice.replaceChildren(made);
}

function clearProblems(form) {
  for (const each of form.querySelectorAll(".problem")) each.remove();
  for (const each of form.querySelectorAll("[aria-invalid]")) {
    each.removeAttribute("aria-invalid");
    each.removeAttribute("aria-describedby");
  }
}

/** Under the field of that name, else at the form's end; in the notice when the form has no fields, or is gone. */
export function complain(form, text, name = "") {
  if (!(form?.isConnected && form.querySelector("label"))) return toast(text);
  clearProblems(form);
  const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert", textContent: text });
  const field = [...form.elements].find((each) => name && each.name === name && each.closest("label"));
  if (field) {
    problem.id = `problem-${Date.now()}`;
    field.closest("label").after(problem);
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", problem.id);
  } else {
    form.append(problem);
  }
  unfold(problem);
  field?.focus({ preventScroll: true });
  problem.scrollIntoView({ block: "center" });
}

/** For a page that fetches by itself: why it was refused. With no working token, reloading shows the reason. */
export function problemIn(response, page) {
  if (response?.status === SIGNED_OUT) location.reload();
  return page.getElementById("problem")?.textContent ?? NO_ANSWER;
}

/** Draws the page again, with its drafts. */
export function refresh() {
  return htmx.ajax("GET", location.href, { target: main, select: "#main > *" });
}

async function refused(form, xhr) {
  const problem = new DOMParser().parseFromString(xhr.responseText, "text/html").getElementById("problem");
  if (xhr.status === STALE && hasDraft(form)) {
    const name = nameOf(form);
    keep(form, "");
    await refresh().catch(() => {});
    form = forms().find((each) => nameOf(each) === name);
  }
  complain(form, problem?.textContent ?? NO_ANSWER, problem?.dataset.field);
}

function drawn() {
  forms().forEach(restore);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.matches(":hover, :focus-within, :has([data-stays])") || notice.replaceChildren(), NOTICE_MS);
}

document.addEventListener("input", ({ target }) => hasDraft(target.form) && keep(target.form));

document.addEventListener("htmx:configRequest", ({ detail: { elt: form, parameters } }) => {
  clearProblems(form);
  if (hasDraft(form)) keep(form, form.elements._key.value);
  if ("edits" in form.dataset) parameters._was = JSON.stringify(startingValues(form));
});

// On the request itself, since another answer may have replaced the form by the time that this one comes.
document.addEventListener("htmx:beforeSend", ({ detail: { elt: form, xhr, requestConfig } }) => {
  xhr.addEventListener("readystatechange", () => {
    if (xhr.readyState !== xhr.DONE) return;
    if (xhr.status === SIGNED_OUT) location.reload();
    else if (requestConfig.verb === "get") return;
    else if (!xhr.status || xhr.status >= 400) refused(form, xhr);
    else if (hasDraft(form)) forget(form);
  });
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  backToPlace = placeIn(main, detail.requestConfig.elt.closest("form"));
});

document.addEventListener("htmx:afterSwap", () => {
  drawn();
  backToPlace();
});

// A phone keeps a page open for days, in which the date moves and the partner spends.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !main.querySelector("[type=file], [data-no-refresh], .htmx-request")) refresh().catch(() => {});
});

notice.addEventListener("click", ({ target }) => target.closest("[data-closes]") && notice.replaceChildren());

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copies]")) return;
  const field = target.parentElement.querySelector("input");
  field.select();
  // Browsers give the clipboard only to pages on HTTPS; the selection is there for the others.
  await navigator.clipboard?.writeText(field.value).then(() => (target.textContent = "Copiado"));
});

// A page that opens with a notice must not show it again when reloaded.
const address = new URL(location);
if (address.searchParams.has("feito")) {
  for (const name of ["feito", "chave", "repetido"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
drawn();
