// Refuses a file that is too large before it is sent: a browser whose upload is cut off shows its own error, and
// not the hall's reason.

const picker = document.querySelector("[type=file][data-max]");
if (picker instanceof HTMLInputElement) {
  picker.addEventListener("change", () => {
    const tooLarge = (picker.files?.[0]?.size ?? 0) > Number(picker.dataset.max);
    picker.setCustomValidity(tooLarge ? (picker.dataset.tooLarge ?? "") : "");
    picker.reportValidity();
  });
}
