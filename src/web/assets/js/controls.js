// Reads the controls of a live page: the buttons and forms that hold a command in `data-order`.

/**
 * The command, with its form's fields in place of each "?name", and what to call it. The form is left empty, and
 * `refill` puts back what was in it.
 * @param {HTMLButtonElement | HTMLFormElement} control
 * @returns {{command: string | object, name: string, refill: () => void}}
 */
export function takeOrder(control) {
  const [form, words] = [control instanceof HTMLFormElement ? control : control.form, [labelOf(control)]];
  const isEmpty = form?.querySelector("input")?.value.trim() === "";
  const command = JSON.parse((isEmpty && control.dataset.orderIfEmpty) || (control.dataset.order ?? ""), (_, value) => {
    if (!form || typeof value !== "string" || !value.startsWith("?")) return value;
    const typed = fieldValue(form, value.slice(1));
    if (typeof typed === "string") words.push(typed);
    return typed;
  });
  return { command, name: words.join(" ").trim(), refill: form ? empty(form) : () => {} };
}

/** @param {HTMLFormElement} form */
function empty(form) {
  const inputs = [...form.elements].filter((input) => input instanceof HTMLInputElement);
  const typed = inputs.map((input) => ({ input, value: input.value, checked: input.checked }));
  form.reset();
  form.closest("[data-closes]")?.removeAttribute("open");
  return () => {
    const isRetyped = inputs.some((input) => input.value !== input.defaultValue && input.type !== "checkbox");
    // A move is a digit or two, and left in its box it would run into the next.
    if (isRetyped || form.dataset.fresh === "move") return;
    for (const { input, value, checked } of typed) Object.assign(input, { value, checked });
    form.closest("[data-closes]")?.setAttribute("open", "");
    if (inputs.length === 1) inputs[0]?.select();
  };
}

/**
 * Two controls may give one command and mean different things by it, so the words count too.
 * @param {Element} control
 */
export function offerOf(control) {
  return `${control.getAttribute("data-order") ?? control.getAttribute("href")} ${labelOf(control)}`;
}

/**
 * Without the name of its key.
 * @param {Element} control
 */
function labelOf(control) {
  const button = control.querySelector("button") ?? control;
  const words = [...button.childNodes].filter((part) => part.nodeName !== "KBD").map((part) => part.textContent);
  return button.getAttribute("aria-label") ?? words.join("").trim();
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {string | number | number[]} tick boxes give a list of their numbers
 */
function fieldValue(form, name) {
  // A list to choose from is of a deck's faces, by their numbers.
  const named = form.elements.namedItem(name);
  if (named instanceof HTMLSelectElement) return Number(named.value);
  const inputs = [...form.elements].filter((input) => input instanceof HTMLInputElement && input.name === name);
  const [first] = /** @type {HTMLInputElement[]} */ (inputs);
  if (first?.type === "checkbox") return new FormData(form).getAll(name).map(Number);
  if (first?.type === "number")
    return Math.min(Math.max(Math.trunc(Number(first.value)), 0), Number(first.dataset.most ?? 1e9));
  return first?.value ?? "";
}
