// The oldest browsers that Kermés supports, and what MDN's compatibility data says that they lack.

import { createRequire } from "node:module";

const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `src/web/assets/js/browser-check.js` turns away anything older. */
export const OLDEST = { chrome: 87, firefox: 91, safari: 14.1, safari_ios: 14.5 };

/** Newer features that may be used, each with why a browser does well without it. A key covers all below it. */
const OPTIONAL = {
  "api.AudioParam.exponentialRampToValueAtTime": "At worst a note ends abruptly.",
  "api.AudioParam.linearRampToValueAtTime": "At worst a note begins abruptly.",
  "api.KeyboardEvent.repeat": "It is wrong only while several keys are held.",
  "api.Navigator.vibrate": "It is looked for first, and the turn is also shown and announced.",
  "api.Navigator.wakeLock": "It is looked for first, and the screen sleeps as it usually does.",
  "api.WakeLock": "As above.",
  "css.properties.-webkit-tap-highlight-color": "The browsers that lack it draw no highlight.",
  "css.properties.accent-color": "Tick boxes keep the system's colour.",
  "css.properties.color-scheme": "Scroll bars stay light.",
  "css.properties.cursor": "A touch screen has no pointer.",
  "css.properties.font-family": "The next font in the list is used.",
  "css.properties.outline": "It has square corners.",
  "css.properties.paint-order": "It works in SVG.",
  "css.properties.resize": "A text box keeps its size.",
  "css.properties.text-wrap": "Lines break less evenly.",
  "css.selectors.-moz-progress-bar": "Each engine has its own name for the parts of a progress bar, and all are given.",
  "css.selectors.-webkit-progress-bar": "As above.",
  "css.selectors.-webkit-progress-value": "As above.",
  "css.selectors.file-selector-button": "The button keeps the system's look.",
  "css.selectors.focus-visible": "The browser draws its own ring.",
};

/** The data under a key such as `api.Element.replaceChildren`, if there is any. */
export function feature(key) {
  return key.split(".").reduce((data, name) => (data && Object.hasOwn(data, name) ? data[name] : undefined), DATA)
    ?.__compat;
}

export function isOptional(key) {
  return Object.keys(OPTIONAL).some((optional) => `${key}.`.startsWith(`${optional}.`));
}

/** The browsers that lack a feature, when it is written with `prefix`. None lacks one that the data does not know. */
export function lacking(key, prefix) {
  const support = feature(key)?.support;
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const has = (version, way) =>
    number(way.version_added) <= version &&
    !(number(way.version_removed) <= version) &&
    way.prefix === prefix &&
    !way.partial_implementation &&
    !way.flags &&
    !way.alternative_name;
  return Object.keys(support ? OLDEST : {}).filter(
    (browser) => ![support[browser]].flat().some((way) => has(OLDEST[browser], way)),
  );
}

export function complaint(what, browsers) {
  return `${what} is too new for ${browsers.map((browser) => `${browser} ${OLDEST[browser]}`).join(", ")}`;
}
