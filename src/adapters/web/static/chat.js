// Shows a message while it is on its way, and gives it back if it does not arrive.

const composer = document.getElementById("composer");
const field = composer.elements.text;
const thread = document.getElementById("thread");

function bubble(className, text) {
  return thread.appendChild(Object.assign(document.createElement("p"), { className, textContent: text }));
}

composer.addEventListener("sending", () => {
  const text = field.value;
  const onItsWay = [bubble("said", text), bubble("reply typing", "")];
  field.value = "";
  thread.parentElement.scrollTop = 0;
  composer.addEventListener("settled", ({ detail }) => {
    for (const each of onItsWay) each.remove();
    if (!detail.ok) field.value ||= text;
  }, { once: true });
});

document.addEventListener("settled", ({ detail }) => {
  if (!detail.ok) return;
  const latest = [...thread.querySelectorAll(".reply")].at(-1);
  document.getElementById("announcer").textContent = (latest.querySelector(":scope > p") ?? latest).textContent;
  thread.parentElement.scrollTop = 0;
});

for (const suggestion of document.querySelectorAll(".suggestions button")) {
  suggestion.addEventListener("click", () => {
    field.value = suggestion.textContent;
    // An example has invented amounts, to be replaced before it is sent.
    if ("example" in suggestion.dataset) field.focus();
    else composer.requestSubmit();
  });
}

// The thread grows upwards, which would push the top of what was just opened out of sight.
thread.addEventListener("toggle", ({ target }) => target.firstElementChild.scrollIntoView({ block: "nearest" }), true);
