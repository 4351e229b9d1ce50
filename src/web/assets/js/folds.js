// A question that unfolds near the foot of the screen is brought into sight.

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof Element && target.matches(".confirm[open]")) target.scrollIntoView({ block: "nearest" });
  },
  true,
);
