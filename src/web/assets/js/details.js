// An event's details are saved on the way to another of its steps, since the tabs look like parts of one page.

const form = document.forms.namedItem("details");

/** @param {FormData} fields each beside a `was-` that has what the hall has */
function isChanged(fields) {
  return [...fields].some(([name, value]) => !name.startsWith("was-") && value !== (fields.get(`was-${name}`) ?? ""));
}

document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not([target])");
  if (!form || !(link instanceof HTMLAnchorElement) || !isChanged(new FormData(form))) return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const reply = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => undefined);
  // A refusal is asked for again, as a page that gives its reason.
  if (reply?.type === "opaqueredirect") location.assign(link.href);
  else form.submit();
});
