// The host's guide, as the hall serves it.

import { readdirSync, readFileSync } from "node:fs";
import { expectPictures } from "./decks/support.js";
import { expect, follow } from "./support/index.js";
import { inspect, newEvent, test } from "./support/table.js";

const inRepository = (path) => new URL(`../${path}`, import.meta.url);

/** Each line of each message, less a name that ends it. */
function labels(lang) {
  const read = (file) => readFileSync(inRepository(`locales/${lang}/${file}`), "utf8").split("\n");
  const lines = readdirSync(inRepository(`locales/${lang}`)).flatMap(read);
  return lines.map((line) => line.replace(/^[\w-]+ = |^ *\*?\[\w+\] |: \{ \$name \}$/g, ""));
}

for (const [lang, guide] of [
  ["es", "Guía"],
  ["en", "Guide"],
]) {
  test(`every page can be reached, and names only buttons that exist, in ${lang}`, async ({ device }) => {
    const page = await device({ host: true, lang });
    await follow(page, guide);
    await expectPictures(page);
    await inspect(page, "guide");
    const paths = await page.locator(".guide a").evaluateAll((links) => links.map((link) => link.pathname));
    const files = readdirSync(inRepository(`docs/guide/${lang}`)).filter((name) => /^[a-z]+\.md$/.test(name));
    expect(paths.toSorted()).toEqual(files.map((name) => `/guide/${name.replace(".md", "")}`).sort());
    for (const path of paths) {
      await page.goto(path);
      await expectPictures(page);
      await inspect(page, `guide-${path.split("/").at(-1)}`);
      const bold = (await page.locator(".guide strong").allTextContents()).map((text) => text.replace(/\s+/g, " "));
      expect(bold.length).toBeGreaterThan(0);
      const known = labels(lang);
      expect.soft(bold.filter((label) => !known.includes(label))).toEqual([]);
    }
  });
}

test("an event's steps open their page of the guide beside them", async ({ page }) => {
  await newEvent(page);
  const [opened] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "Guía" }).click()]);
  await expect(opened.locator("h1")).toHaveText("Recaudar fondos");
  expect((await opened.goto("/guide/..%2F..%2Finstall")).status()).toBe(404);
});
