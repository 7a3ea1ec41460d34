// Sends the messages of the outbox in order, and shows each reply as it comes.

import { NO_ANSWER, complain, problemIn } from "./forms.js";
import * as outbox from "./outbox.js";

const STALE = 409;
// "Gastei 45" means today, so an older message waits for its author to send it again.
const SENT_AGAIN_WITHIN_MS = 10 * 60 * 1000;
const composer = document.getElementById("composer");
const field = composer.elements.text;
const [thread, unanswered] = ["thread", "outbox"].map((id) => document.getElementById(id));
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const bubblesOf = (message) => unanswered.querySelector(`[data-key="${message.key}"]`);
let sending = Promise.resolve();
let redraws = 0;

function toTheEnd() {
  document.querySelector(".scroller").scrollTop = 0;
}

function drawOutbox() {
  for (const message of outbox.messages()) if (thread.querySelector(`[data-key="${message.key}"]`)) outbox.drop(message);
  const messages = outbox.messages();
  for (const each of [...unanswered.children]) if (!messages.some(({ key }) => key === each.dataset.key)) each.remove();
  for (const message of messages) {
    const bubbles = bubblesOf(message) ?? unanswered.appendChild(document.getElementById("unanswered").content.firstElementChild.cloneNode(true));
    bubbles.dataset.key = message.key;
    bubbles.querySelector(".said").textContent = message.text;
    bubbles.querySelector(".coming").hidden = Boolean(message.problem);
    bubbles.querySelector(".failed").hidden = !message.problem;
    bubbles.querySelector(".failed p").textContent = message.problem ?? "";
  }
}

async function redraw() {
  const mine = ++redraws;
  const response = await fetch(location.href);
  const page = parse(await response.text());
  if (!response.ok) throw new Error(problemIn(response, page));
  // In a shared browser, somebody else may have signed in.
  if (page.querySelector("[name=_member]").value !== composer.elements._member.value) return location.reload();
  if (mine !== redraws) return;
  const focused = document.activeElement;
  for (const part of document.querySelectorAll("[data-redrawn]")) part.replaceChildren(...page.getElementById(part.id).childNodes);
  if (!focused.isConnected) document.querySelector(".scroller").focus({ preventScroll: true });
  drawOutbox();
}

async function* eventsIn(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** Gives the last event: `{done}`, or `{problem, status}`. */
async function deliver(message) {
  const body = new URLSearchParams({ text: message.text, shown: message.shown, _key: message.key, _member: composer.elements._member.value });
  const response = await fetch(composer.action, { method: "POST", body, headers: { Accept: "application/x-ndjson" } });
  if (!response.ok) return { problem: problemIn(response, parse(await response.text())) };
  for await (const event of eventsIn(response)) {
    if (event.done || event.problem) return event;
    const coming = bubblesOf(message)?.querySelector(".coming");
    if (coming && "html" in event) coming.querySelector(".words").innerHTML = event.html;
    if (coming) coming.querySelector("small").textContent = event.doing ?? "";
  }
  return { problem: NO_ANSWER };
}

async function settle(message) {
  const end = await deliver(message).catch(() => ({ problem: NO_ANSWER }));
  // Also after a failure: only the answer may have been lost.
  const drawn = await redraw().then(() => true, () => false);
  if (leaving) return;
  const over = drawn && (end.done || end.status === STALE || !bubblesOf(message));
  if (over) outbox.drop(message);
  else outbox.keep({ ...message, problem: end.problem ?? NO_ANSWER });
  drawOutbox();
  toTheEnd();
  if (over && end.status === STALE) complain(null, end.problem);
  else if (over) document.getElementById("announcer").textContent = latestReply();
}

function latestReply() {
  const after = [...thread.querySelectorAll(".reply:not(:has(~ .said))")];
  return after.map((each) => (each.querySelector(".words") ?? each).textContent).join(" ");
}

function send(message) {
  const again = { ...message, problem: undefined };
  outbox.keep(again);
  drawOutbox();
  toTheEnd();
  sending = sending.then(() => settle(again));
}

/** With the proposals that are in view now, which are all that a yes may confirm. */
function say(text) {
  send(outbox.add(text, composer.elements.shown.value));
}

function write(text) {
  field.value = text;
  outbox.keepDraft(text);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "clearing") return confirm("Apagar as suas mensagens? O que foi salvo fica.") || event.preventDefault();
  if (!(form === composer || form.matches(".waiting"))) return;
  event.preventDefault();
  const text = (form === composer ? field : event.submitter).value.trim();
  if (text) say(text);
  if (form === composer) write("");
});

document.addEventListener("click", ({ target }) => {
  const message = outbox.messages().find(({ key }) => key === target.closest("#outbox [data-key]")?.dataset.key);
  if (target.dataset.does === "retry" && message) send(message);
  if (target.dataset.does === "edit" && message) {
    outbox.drop(message);
    write(`${message.text} ${field.value}`.trim());
    drawOutbox();
    field.focus();
  }
  if (!target.matches("#suggestions button")) return;
  // An example has invented amounts, to be replaced before it is sent. It never takes the place of a draft.
  if (!("example" in target.dataset)) return say(target.textContent);
  if (!field.value) write(target.textContent);
  field.focus();
});

field.addEventListener("input", () => outbox.keepDraft(field.value));
// The thread grows upwards, which would push the top of what was just opened out of sight.
thread.addEventListener("toggle", ({ target }) => target.firstElementChild.scrollIntoView({ block: "nearest" }), true);
document.addEventListener("visibilitychange", () => document.hidden || redraw().catch(() => {}));
outbox.onChangeElsewhere(() => redraw().catch(drawOutbox));

// Leaving the page cuts its requests, which is no failure: the server goes on, and the next page asks again.
let leaving = false;
addEventListener("beforeunload", () => { leaving = true; });
addEventListener("pagehide", () => { leaving = true; });
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

field.value ||= outbox.draft();
drawOutbox();
for (const message of outbox.messages().filter((each) => !each.problem)) {
  if (Date.now() - message.at < SENT_AGAIN_WITHIN_MS) send(message);
  else outbox.keep({ ...message, problem: NO_ANSWER });
}
drawOutbox();
