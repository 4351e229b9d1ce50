// Sizes the text of each `.fit` to the largest at which it fits its box. A word is broken only if it would be tiny.

const [LEAST_PX, LEAST_WHOLE_PX] = [6, 7];
/** Each halves the doubt, and all boxes take it together, so a page is laid out this many times. */
const STEPS = 7;
/** The most that a face's text takes of its box's longer side: a word, and a number or a letter. */
const [WORD, SHORT] = [0.25, 0.55];

/** @typedef {{ box: Element, text: HTMLElement, low: number, high: number }} Fitting */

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
  for (const { text } of texts) text.style.wordBreak = "";
  const tiny = shrink(texts).filter(({ low }) => low < LEAST_WHOLE_PX);
  for (const { text } of tiny) text.style.wordBreak = "break-word";
  shrink(tiny.map((it) => ({ ...it, low: LEAST_PX, high: largest(it.box) })));
}

/**
 * @param {Fitting[]} texts
 * @returns {Fitting[]} Those that had to shrink, each with its size in `low`.
 */
function shrink(texts) {
  const fits = (/** @type {Fitting} */ { box, text }) =>
    text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight;
  const resize = (/** @type {HTMLElement} */ text, /** @type {number} */ px) => {
    text.style.fontSize = `${px}px`;
  };
  for (const { text, high } of texts) resize(text, high);
  const cramped = texts.filter((it) => !fits(it));
  for (let step = 0; step < STEPS && cramped.length > 0; step++) {
    for (const { text, low, high } of cramped) resize(text, (low + high) / 2);
    for (const it of cramped) it[fits(it) ? "low" : "high"] = (it.low + it.high) / 2;
  }
  for (const { text, low } of cramped) resize(text, low);
  return cramped;
}

/** @param {Element} box */
function largest(box) {
  const ofFace = Math.max(box.clientWidth, box.clientHeight) * (box.matches(".short") ? SHORT : WORD);
  return Math.max(LEAST_PX, box.closest(".face") ? ofFace : Number.parseFloat(getComputedStyle(box).fontSize));
}

document.querySelector("[data-socket]")?.addEventListener("updated", fit);
fit();
