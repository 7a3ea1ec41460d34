// One tick marks all the lines of the page. It runs before forms.js notes the draft.

document.addEventListener("input", ({ target }) => {
  if (target.id !== "every-line") return;
  for (const tick of target.form.querySelectorAll("[name=id]:enabled")) tick.checked = target.checked;
}, true);
