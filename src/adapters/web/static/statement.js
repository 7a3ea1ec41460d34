// Asks for a new preview whenever the file or an answer changes. Only the latest request's answer is shown.

import { complain, problemIn } from "./forms.js";

const form = document.getElementById("statement");
const [preview, password, fileName] = ["preview", "password", "file-name"].map((id) => document.getElementById(id));
const noFile = fileName?.textContent;
let latest;

function fail(text) {
  const card = document.getElementById("no-preview").content.cloneNode(true);
  card.querySelector("p").textContent = text;
  return card;
}

/** `body` confirms an import if it has the preview's fingerprint. Then the preview stays, to be confirmed again. */
async function send(body) {
  const mine = (latest = body);
  form.setAttribute("aria-busy", "true");
  const response = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text().catch(() => "")) ?? "", "text/html");
  if (response?.headers.has("HX-Redirect")) return location.assign(response.headers.get("HX-Redirect"));
  if (mine !== latest) return;
  form.removeAttribute("aria-busy");
  const [answer, focused] = [page.getElementById("preview"), document.activeElement];
  if (!answer && body.has("confirm")) return complain(null, problemIn(response, page));
  preview.replaceChildren(...(answer?.childNodes ?? [fail(problemIn(response, page))]));
  point(answer, focused, response?.ok);
}

/** To the field that was being answered, else to what must be read or filled next. */
function point(answer, focused, ok) {
  const again = !focused.isConnected && [...form.elements].find((each) => each.name === focused.name && each.value === focused.value);
  if (again) return again.focus();
  if (answer && "needsPassword" in answer.dataset) {
    password.hidden = false;
    form.elements.password.focus();
  } else if (!ok && /o campo/.test(preview.textContent)) {
    form.querySelector("details").open = true;
  }
  if (!ok || !focused.closest("#statement details")) preview.firstElementChild.scrollIntoView({ block: "nearest" });
  if (!focused.isConnected || focused.type === "file") preview.focus({ preventScroll: true });
}

function startOver() {
  latest = null;
  form.removeAttribute("aria-busy");
  for (const field of form.querySelectorAll("details :is(input, select), #password input")) field.value = "";
  password.hidden = true;
  preview.replaceChildren();
  fileName.textContent = form.elements.file.files[0]?.name ?? noFile;
}

form?.addEventListener("change", ({ target }) => {
  // What was said of one file must not be applied to the next.
  if (target.type === "file" && fileName.textContent !== noFile) startOver();
  const [file] = form.elements.file.files;
  if (!file || target.type === "password") return;
  fileName.textContent = file.name;
  send(new FormData(form));
});

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!(form.hasAttribute("aria-busy") && event.submitter?.name)) send(new FormData(form, event.submitter));
});

// Back may bring the page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
