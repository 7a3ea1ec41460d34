// Where the person was, so that drawing the page again does not scroll, fold what they opened or take the focus away.

import { nameOf } from "./drafts.js";

function nameOfFold(fold) {
  const form = fold.closest("form") ?? fold.querySelector("form");
  return `${fold.className} ${form ? nameOf(form) : fold.firstElementChild.textContent}`;
}

/** Gives the way back to it. A form that was `sent` is done with: it folds, and its heading takes the focus. */
export function placeIn(main, sent) {
  const folds = () => [...main.querySelectorAll("details")];
  const open = folds().filter((fold) => fold.open && !fold.contains(sent) && !sent?.contains(fold)).map(nameOfFold);
  const { form, name } = document.activeElement;
  const field = form && form !== sent ? [nameOf(form), name] : [];
  const top = scrollY;
  const heading = sent?.closest("details") && nameOfFold(sent.closest("details"));

  return () => {
    for (const fold of folds()) fold.open ||= open.includes(nameOfFold(fold));
    const formNamed = (name) => [...main.querySelectorAll("form")].find((each) => nameOf(each) === name);
    const sameHeading = folds().find((fold) => nameOfFold(fold) === heading)?.firstElementChild;
    scrollTo({ top });
    if (sent) (sameHeading ?? formNamed(nameOf(sent)))?.scrollIntoView({ block: "nearest" });
    if (document.activeElement !== document.body) return;
    [formNamed(field[0])?.elements[field[1]], sameHeading, main].find((each) => each?.focus).focus({ preventScroll: true });
  };
}
