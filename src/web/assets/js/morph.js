// Brings an element up to date in place, so that animations run on, taps land, and focus and typing are kept.

/**
 * An element whose `data-fresh` changes is replaced instead, which starts its animation again. One that keeps its
 * `data-fresh` is found again, however many of its neighbours come and go.
 * @param {Node} current
 * @param {Node} wanted
 */
export function morph(current, wanted) {
  if (current.nodeName !== wanted.nodeName || freshness(current) !== freshness(wanted)) {
    current.parentNode?.replaceChild(wanted, current);
  } else if (current instanceof Element && wanted instanceof Element) {
    copyAttributes(current, wanted);
    morphChildren(current, [...wanted.childNodes]);
  } else if (current.nodeValue !== wanted.nodeValue) {
    current.nodeValue = wanted.nodeValue;
  }
}

/**
 * @param {Element} parent
 * @param {Node[]} children
 */
function morphChildren(parent, children) {
  const wanted = children.map(freshness);
  children.forEach((child, index) => {
    const [key, rest] = [freshness(child), [...parent.childNodes].slice(index)];
    const found = key === null ? -1 : rest.findIndex((node) => freshness(node) === key);
    // To move an element would take the focus from it, so what stands before it is moved instead.
    parent.append(...rest.slice(0, Math.max(found, 0)));
    const existing = rest[Math.max(found, 0)];
    const isWantedLater =
      existing && found < 0 && freshness(existing) !== null && wanted.includes(freshness(existing), index);
    if (existing && !isWantedLater) morph(existing, child);
    else parent.insertBefore(child, existing ?? null);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node} node */
function freshness(node) {
  return node instanceof Element ? node.getAttribute("data-fresh") : null;
}

/**
 * @param {Element} current
 * @param {Element} wanted
 */
function copyAttributes(current, wanted) {
  for (const name of current.getAttributeNames()) {
    // Whether a fold is open is the reader's choice, and a style is a script's, since the hall sends none.
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "style") current.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
}
