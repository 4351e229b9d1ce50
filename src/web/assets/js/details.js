// An event's details are saved on the way to another of its steps, since the tabs look like parts of one page.

import { fieldsOf } from "./fields.js";

const form = document.forms.namedItem("details");

/** @param {URLSearchParams} fields each beside a `was-` that has what the hall has */
function isChanged(fields) {
  return [...fields].some(([name, value]) => !name.startsWith("was-") && value !== (fields.get(`was-${name}`) ?? ""));
}

document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not([target])");
  const body = fieldsOf(form);
  if (!form || !(link instanceof HTMLAnchorElement) || !isChanged(body)) return;
  event.preventDefault();
  const reply = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => undefined);
  // A refusal is asked for again, as a page that gives its reason.
  if (reply?.type === "opaqueredirect") location.assign(link.href);
  else form.submit();
});
