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
