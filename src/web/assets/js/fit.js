// Sizes the text of each `.fit` to the largest at which it fits its box. A word is broken only if no size would do.

const LEAST_PX = 6;
/** Each halves the doubt, and all boxes take it together, so a page is laid out this many times. */
const STEPS = 7;
/** The most that a face's text takes of its box's longer side: a word, and a number or a letter. */
const [WORD, SHORT] = [0.25, 0.55];

const resized = new ResizeObserver(() => fit());
/** @type {Set<Element>} */
let watched = new Set();
/** @type {WeakMap<Element, string>} The box and the words that each text was last fitted to. */
const done = new WeakMap();

export function fit() {
  const all = [...document.querySelectorAll(".fit")];
  // A box that is out of sight has no size, and is fitted when it comes into it.
  for (const box of watched) if (!box.isConnected) resized.unobserve(box);
  for (const box of all) if (!watched.has(box)) resized.observe(box);
  watched = new Set(all);

  const texts = all.flatMap((box) => {
    const text = box.firstElementChild;
    if (!(text instanceof HTMLElement) || box.clientWidth === 0) return [];
    const high = largest(box);
    const task = `${box.clientWidth} ${box.clientHeight} ${high} ${text.innerHTML}`;
    if (done.get(text) === task) return [];
    done.set(text, task);
    return [{ box, text, low: LEAST_PX, high }];
  });
  const fits = (/** @type {(typeof texts)[0]} */ { box, text }) =>
    text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  const resize = (/** @type {HTMLElement} */ text, /** @type {number} */ px) => {
    text.style.fontSize = `${px}px`;
  };
  for (const { text, high } of texts) {
    text.style.wordBreak = "";
    resize(text, high);
  }
  const cramped = texts.filter((it) => !fits(it));
  for (let step = 0; step < STEPS && cramped.length > 0; step++) {
    for (const { text, low, high } of cramped) resize(text, (low + high) / 2);
    for (const it of cramped) it[fits(it) ? "low" : "high"] = (it.low + it.high) / 2;
  }
  for (const { text, low } of cramped) resize(text, low);
  for (const { text } of cramped.filter((it) => !fits(it))) text.style.wordBreak = "break-word";
}

/** @param {Element} box */
function largest(box) {
  const ofFace = Math.max(box.clientWidth, box.clientHeight) * (box.matches(".short") ? SHORT : WORD);
  return Math.max(LEAST_PX, box.closest(".face") ? ofFace : Number.parseFloat(getComputedStyle(box).fontSize));
}

document.querySelector("[data-socket]")?.addEventListener("updated", fit);
fit();
