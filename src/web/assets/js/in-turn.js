// On the TV, the items of a list marked `in-turn` take turns, as a break's sponsors do.

const TURN_MS = 6000;

function showOne() {
  const items = [...document.querySelectorAll(".in-turn > li")];
  const turn = Math.floor(Date.now() / TURN_MS) % items.length;
  items.forEach((item, index) => {
    item.classList.toggle("waits", index !== turn);
  });
}

document.querySelector("[data-socket]")?.addEventListener("updated", showOne);
setInterval(showOne, 500);
showOne();
