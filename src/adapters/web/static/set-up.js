// The set-up link carries its secret after the "#". A device outside Brazil gets its own time zone on the list.

const { token, timezone } = document.getElementById("set-up").elements;

if (!token.value) {
  token.value = location.hash.slice(1);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zone.includes("/") && !zone.startsWith("Etc/")) {
    if (![...timezone.options].some((each) => each.value === zone)) timezone.add(new Option(zone.split("/").at(-1).replaceAll("_", " "), zone));
    timezone.value = zone;
  }
}
