// The remote's tabs. The address holds the open one, so that it outlasts a reload.

const main = /** @type {HTMLElement} */ (document.querySelector("[data-socket]"));
const tabs = [...main.querySelectorAll(".remote-tabs a[href^='#']")];

/** @param {string} hash */
function showTab(hash) {
  const chosen = tabs.find((tab) => tab.getAttribute("href") === hash) ?? tabs[0];
  main.dataset.tab = chosen?.getAttribute("href")?.slice(1) ?? "game";
  for (const tab of tabs) tab.setAttribute("aria-current", String(tab === chosen));
}

for (const tab of tabs) {
  tab.addEventListener("click", (event) => {
    // Back should leave the remote, and not go through its tabs.
    event.preventDefault();
    history.replaceState(null, "", tab.getAttribute("href"));
    showTab(location.hash);
    scrollTo(0, 0);
  });
}

// A notice has stopped the game, and what comes next is in the game's tab.
main.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#unnoticed button") && tabs[0] instanceof HTMLElement)
    tabs[0].click();
});

showTab(location.hash);
