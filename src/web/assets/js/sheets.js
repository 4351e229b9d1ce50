// What any page may need, but for a guest's.

// Typing replaces a suggested name, without having to delete it first.
for (const input of document.querySelectorAll("[data-suggested] input")) {
  if (input instanceof HTMLInputElement) input.addEventListener("focus", () => input.select());
}

// A question that unfolds near the foot of the screen is brought into sight.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof Element) || !target.matches(".confirm[open]")) return;
    target.lastElementChild?.scrollIntoView({ block: "nearest" });
  },
  true,
);
