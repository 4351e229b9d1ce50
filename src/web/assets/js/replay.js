// A past round's draw, played again or stepped through with its slider.

const STEP_MS = 700;

const panel = document.querySelector(".replay");
const [slider, button, output] = [
  panel?.querySelector("input"),
  panel?.querySelector("button"),
  panel?.querySelector("output"),
];
let timer = 0;

/** @param {number} count how many balls are out */
function show(count) {
  if (!panel || !slider || !output) return;
  slider.value = String(count);
  output.textContent = output.dataset.words?.replace("%1", slider.value) ?? "";
  for (const part of panel.querySelectorAll("[data-place]")) {
    const place = Number(part.getAttribute("data-place"));
    part.classList.toggle("out", place <= count);
    part.classList.toggle("latest", place === count);
  }
  if (slider.value === slider.max) setPlaying(false);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(timer);
  button?.setAttribute("aria-pressed", String(playing));
  if (playing) timer = window.setInterval(() => show(Number(slider?.value) + 1), STEP_MS);
}

button?.addEventListener("click", () => {
  setPlaying(button.getAttribute("aria-pressed") !== "true");
  if (slider?.value === slider?.max) show(1);
});

slider?.addEventListener("input", () => {
  setPlaying(false);
  show(Number(slider.value));
});
