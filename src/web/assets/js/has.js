// Stands in for `:has()`, which the oldest supported browsers lack, where a style depends on another part of the page.
// Within one template, a class from the server is simpler. This is not a module, so that it runs before the first paint.

{
  /** Each class is on `<html>` while the page holds something that its selector finds. */
  const CLASSES = {
    "has-lone-panel": ".sheet > .narrow, .sheet > .snug",
    "has-menu": ".menu",
    "has-odds": ".odds",
    "has-adviser": ".adviser",
    "has-contrast": ".contrast",

    "has-tv": ".on-tv, .on-host-tv",
    "has-lobby": ".lobby",
    "has-serial": ".serial, .reading",
    "has-desk": ".desk",
    "has-podium": ".podium",
    "has-audience": ".audience",

    "has-remote": ".on-remote",
    "has-paired": ".paired",
    "has-tabs": ".remote-tabs",

    "has-crowd-view": ".strip, .waiting, #stage > .event",
    "has-strip": ".strip",
    "has-several-cards": ".hand:not([data-count='1'])",
    "has-many-cards": ".hand.many",
    "has-needed": ".hand .needed",
    "has-decided": ".decided",
    "has-receipt": ".strip > .button",
    "has-chosen-yes": "[data-chose=yes]",
    "has-chosen-no": "[data-chose=no]",
    "has-chosen-a": "[data-chose=a]",
    "has-chosen-b": "[data-chose=b]",
    "has-chosen-out": "[data-chose=out]",
  };

  /** It writes only what differs, since each write brings the observer back here. */
  const update = () => {
    for (const [name, selector] of Object.entries(CLASSES)) {
      document.documentElement.classList.toggle(name, document.querySelector(selector) !== null);
    }
    // A form or a fieldset lists its chosen radio buttons, as in data-chosen="balls=75 cards=2".
    for (const group of document.querySelectorAll("form, fieldset")) {
      const radios = [...group.querySelectorAll("input")].filter((input) => input.type === "radio" && input.checked);
      const chosen = radios.map(({ name, value }) => `${name}=${value}`).join(" ");
      if ((group.getAttribute("data-chosen") ?? "") !== chosen) group.setAttribute("data-chosen", chosen);
    }
  };

  new MutationObserver(update).observe(document, { attributes: true, childList: true, subtree: true });
  addEventListener("change", update);
  // After Back, the browser puts a form's choices back without a `change`, some before `pageshow` and some just after.
  addEventListener("pageshow", () => setTimeout(update));
}
