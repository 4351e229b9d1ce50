// Sends a picture to the hall as soon as it is chosen. Its form then holds only the picture's id.

import "./drafts.js";

const UPLOAD = `${location.pathname.split("/").slice(0, 3).join("/")}/pictures`;

for (const field of document.querySelectorAll(".picture-field")) {
  const [chooser, id] = field.querySelectorAll("input");
  const [image, remove, failure] = [
    field.querySelector("img"),
    field.querySelector("button"),
    field.querySelector("p"),
  ];
  if (!(field instanceof HTMLElement && chooser && id && image && remove && failure)) continue;

  const show = () => {
    image.hidden = remove.hidden = !id.value;
    if (id.value) image.src = `/pictures/${id.value}`;
  };
  const set = (/** @type {string} */ value) => {
    id.value = value;
    id.dispatchEvent(new Event("input", { bubbles: true }));
    show();
  };
  let sending = Promise.resolve();
  const send = async (/** @type {File} */ file) => {
    const isTooLarge = file.size > Number(field.dataset.max);
    field.setAttribute("aria-busy", "true");
    const reply = isTooLarge ? undefined : await fetch(UPLOAD, { method: "POST", body: file }).catch(() => undefined);
    const text = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html").body.textContent ?? "";
    const isKept = reply?.ok && !reply.redirected;
    const fault = isTooLarge ? field.dataset.tooLarge : reply?.status === 422 ? text : field.dataset.failed;
    field.removeAttribute("aria-busy");
    [failure.hidden, failure.textContent, chooser.value] = [Boolean(isKept), isKept ? "" : (fault ?? ""), ""];
    if (isKept) set(text);
  };

  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) sending = send(chooser.files[0]);
  });
  remove.addEventListener("click", () => set(""));
  // A form that is sent while its picture is on the way waits for it.
  id.form?.addEventListener(
    "submit",
    (event) => {
      if (!field.hasAttribute("aria-busy")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const button = id.form?.querySelector("button.primary");
      sending.then(() => failure.hidden && button instanceof HTMLElement && button.click());
    },
    true,
  );
  show();
}
