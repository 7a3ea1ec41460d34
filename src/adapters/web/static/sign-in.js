// A sign-in link carries its token after the "#". Take it out of the address, and post it.

function signIn() {
  const token = location.hash.slice(1);
  const form = document.getElementById("sign-in");
  if (!(form && token.includes("."))) return;
  history.replaceState(null, "", location.pathname);
  form.elements.token.value = token;
  form.submit();
}

// Whoever chose to leave takes their drafts along. A host's own keys stay.
if (location.search === "?saiu") {
  for (const key of Object.keys(localStorage)) if (key.startsWith("cofrinho ")) localStorage.removeItem(key);
  for (const key of Object.keys(sessionStorage)) if (key.includes(" _member=")) sessionStorage.removeItem(key);
}

signIn();
addEventListener("hashchange", signIn);
