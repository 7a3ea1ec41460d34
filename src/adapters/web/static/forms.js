// Posts a form without leaving the page, so that the scroll stays and a refusal loses nothing typed.
//
// The server answers with a whole page, and the parts named in `data-refresh` are taken from it. The form gets a
// "sending" event before, and a "settled" event after, whose detail says whether it went through.

const NOTICE_MS = 12000;
const STALE = 409;
const SIGNED_OUT = 401;
const notice = document.getElementById("notice");
let noticeTimer;

function announce(...nodes) {
  notice.replaceChildren(...nodes);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.matches(":hover, :focus-within") || notice.replaceChildren(), NOTICE_MS);
}

function complain(text) {
  const toast = document.getElementById("failure").content.cloneNode(true);
  if (text) toast.querySelector("p").textContent = text;
  announce(toast);
}

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Each field that a person types in, by what tells its form from the others: the tool and its fixed arguments.
function fields(except) {
  const all = [...document.querySelectorAll("main .fields input, main .beside input")];
  return all.filter((field) => field.type !== "hidden" && field.form !== except).map((field) => {
    const fixed = [...field.form.querySelectorAll("[type=hidden]")].map((each) => each.value);
    return [[field.form.getAttribute("action"), field.name, ...fixed].join(), field];
  });
}

function keepTyping(before) {
  for (const [key, field] of fields()) {
    const old = before.get(key);
    if (!old || old === field || old.value === old.defaultValue) continue;
    field.value = old.value;
    field.closest("details").open = true;
  }
}

function refresh(form, page) {
  // What has the focus is about to be replaced; its successor has the same id.
  const focused = document.activeElement;
  const landmark = form.closest("details")?.querySelector("summary[id]") ?? focused;
  const before = new Map(fields(form));
  for (const id of (form.dataset.refresh ?? "main").split(" ")) {
    document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
  }
  keepTyping(before);
  if (!focused.isConnected) {
    (document.getElementById(landmark.id) ?? document.getElementById("main")).focus({ preventScroll: true });
  }
}

function leaveFor(address) {
  location.assign(address);
  return true;
}

async function post(form, body) {
  const response = await fetch(form.getAttribute("action"), { method: "POST", body });
  if (response.status === SIGNED_OUT) location.reload();
  if (response.redirected && "leaves" in form.dataset) return leaveFor(response.url);
  const page = await pageOf(response);
  if (page.getElementById("notice")) {
    refresh(form, page);
    announce(...page.getElementById("notice").children);
  } else {
    if (response.status === STALE && form.elements.shown) refresh(form, await pageOf(await fetch(location.href)));
    complain(page.getElementById("problem")?.textContent);
  }
  return response.ok;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const body = new FormData(form, event.submitter);
  form.setAttribute("aria-busy", "true");
  form.dispatchEvent(new CustomEvent("sending"));
  const ok = await post(form, body).catch(() => complain());
  form.removeAttribute("aria-busy");
  (form.isConnected ? form : document).dispatchEvent(new CustomEvent("settled", { bubbles: true, detail: { ok } }));
});

notice.addEventListener("click", (event) => event.target.closest("button") || notice.replaceChildren());

// A page that opens with a notice must not show it again when reloaded.
if (notice.children.length) {
  announce(...notice.children);
  const address = new URL(location);
  address.searchParams.delete("feito");
  history.replaceState(null, "", address);
}
