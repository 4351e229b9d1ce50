// Checking a receipt on the page for it.

import { navigate } from "./pages.js";

export async function verify(page, buffer, fingerprint = "") {
  await page.goto("/verify");
  await page.locator("[name=receipt]").setInputFiles({ name: "receipt.json", mimeType: "application/json", buffer });
  await page.locator("[name=fingerprint]").fill(fingerprint);
  await navigate(page, () => page.locator("main form button").click());
}
