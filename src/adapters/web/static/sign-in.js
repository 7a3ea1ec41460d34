// A sign-in link carries its token after the "#". Take it out of the address, and post it.

function signIn() {
  const token = location.hash.slice(1);
  if (!token.includes(".")) return;
  history.replaceState(null, "", location.pathname);
  const form = document.getElementById("sign-in");
  form.elements.token.value = token;
  form.submit();
}

signIn();
addEventListener("hashchange", signIn);
