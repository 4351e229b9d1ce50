// At the door, a count stands for the next so many cards.

const [numbers, counts] = [document.querySelector("[name=numbers]"), document.querySelectorAll("[data-numbers]")];

function showCount() {
  const typed = numbers instanceof HTMLInputElement ? numbers.value : "";
  for (const count of counts) count.setAttribute("aria-pressed", String(count.getAttribute("data-numbers") === typed));
}

for (const count of counts) {
  count.addEventListener("click", () => {
    if (numbers instanceof HTMLInputElement) numbers.value = count.getAttribute("data-numbers") ?? "";
    showCount();
  });
}
numbers?.addEventListener("input", showCount);

// With no signal the browser would put its own error in place of the form, and nobody would know if the sale was made.
const PATIENCE_MS = 5000;
const form = document.querySelector("form.door");
const unsent = document.getElementById("unsent");

form?.addEventListener("submit", async (event) => {
  if (!(form instanceof HTMLFormElement) || !unsent) return;
  event.preventDefault();
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const answers = fetch("/healthz", { cache: "no-store" }).then(Boolean, () => false);
  unsent.hidden = Boolean(await Promise.race([answers, timeout]));
  if (unsent.hidden) form.submit();
});
