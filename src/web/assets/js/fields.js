// A form's fields, for a script that sends them itself.

/** @param {HTMLFormElement | null | undefined} form */
export function fieldsOf(form) {
  const fields = new URLSearchParams();
  for (const [name, value] of form ? new FormData(form) : []) fields.append(name, String(value));
  return fields;
}
