// Asks for a new preview whenever the file or an answer changes.

const form = document.getElementById("statement");
let outdated = false;

function preview() {
  const [file] = form.elements.file.files;
  if (!file) return;
  document.getElementById("file-name").textContent = file.name;
  outdated = form.hasAttribute("aria-busy");
  form.requestSubmit();
}

form?.addEventListener("change", preview);
form?.addEventListener("settled", ({ detail }) => {
  if (outdated) return preview();
  if (!detail.ok) document.getElementById("answers").open = true;
});
