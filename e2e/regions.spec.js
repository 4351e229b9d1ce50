// Numbers and paper follow the browser's region, as CLDR gives them.

import { expect, online, PHONE, submit, test } from "./support/index.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NAMES = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
/** Every region that CLDR knows, under the code that it has today. */
const REGIONS = ["001", "150", "419", ...LETTERS.flatMap((a) => LETTERS.map((b) => a + b))].filter(
  (region) => NAMES.of(region) && new Intl.Locale(`en-${region}`).region === region,
);

async function asker(hall) {
  const cookie = await hall.hostCookie();
  return (path, accepted, form) => hall.request(path, { form, headers: { cookie, "accept-language": accepted } });
}

test("every region's numbers are written as Intl writes them", async ({ hall }) => {
  const ask = await asker(hall);
  // Each release of CLDR gives English to a few more countries of Europe.
  const sameRelease = process.versions.cldr.startsWith("48.");
  const english = sameRelease ? REGIONS : "001 US GB CA AU NZ IE IN PH NG KE SG JM MX DE".split(" ");
  const tags = ["es", "en", ...REGIONS.map((region) => `es-${region}`), ...english.map((region) => `en-${region}`)];
  expect(REGIONS.length).toBeGreaterThan(250);
  for (const tag of tags) {
    // The departures that `region.rs` lists.
    const format = (number, options) =>
      new Intl.NumberFormat(tag === "en-CH" ? "en" : tag, options).format(number).replaceAll("\u202f", "\u00a0");
    const [, ...written] = (await ask("/deal/how", tag)).body.match(/\$\s?(0.50) \w+ \$\s?([\d.,\s]+0)/);
    expect(written, tag).toEqual([format(0.5, { minimumFractionDigits: 2 }), format(200_000)]);
  }
});

test("the region is that of the browser's first language", async ({ hall }) => {
  const ask = await asker(hall);
  for (const [accepted, amount] of [
    ["es-419,es;q=0.9", "200,000"],
    ["es,es-PE;q=0.9", "200,000"],
    ["es,en-US;q=0.5", "200.000"],
    ["es-MX;q=0.5,es-AR", "200.000"],
    ["es-MX;q=0,es", "200.000"],
    ["ES-mx", "200,000"],
    ["*", "200.000"],
    ["es-Latn-MX", "200,000"],
  ]) {
    expect((await ask("/deal/how", accepted)).body, accepted).toContain(amount);
  }
});

test("cards are on the region's paper, in either language, unless another is chosen", async ({ hall, device }) => {
  await hall.run("cards", "--count", "1", "--out", `${hall.folder}/cards.json`);
  const ask = await asker(hall);
  const cards = (await ask("/cards/1", "es")).headers.location;
  const width = async (tag, query = "") =>
    (await ask(`${cards}/file${query}`, tag)).body.match(/MediaBox ?\[0 0 (\d+)/)[1];
  for (const region of "419 BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ")) {
    expect(await width(`es-${region}`), region).toBe("612");
  }
  for (const tag of ["es", "en", "es-ES", "es-AR", "es-PE", "en-GB"]) expect(await width(tag), tag).toBe("595");
  expect([await width("es-MX", "?paper=a4"), await width("es-ES", "?paper=letter")]).toEqual(["595", "612"]);

  const page = await device({ host: true, lang: "es-VE" });
  await page.goto(cards);
  await expect(page.getByRole("radio", { name: "Carta" })).toBeChecked();
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("radio", { name: "Letter" })).toBeChecked();
});

test("a board's amounts and prizes read back the same from every region's form", async ({ hall }) => {
  const ask = await asker(hall);
  const plan = `${(await ask("/tables", "es", { game: "deal" })).headers.location.replace("/remote", "")}/plan/1`;
  const save = async (tag, fields) =>
    expect((await ask(plan, tag, { game: "deal", board: "own", ...fields })).status, tag).toBe(303);
  const shown = async (tag) => {
    const fields = (await ask(plan, tag)).body.matchAll(/name="((?:amount|gift)-\d+)" value="([^"]+)"/g);
    return Object.fromEntries([...fields].map(([, name, value]) => [name, value]));
  };
  await save("en", { amounts: "0.50\n500 = 100 globos\n1,500 una bicicleta\n25,000\n1,234,567.05" });
  const board = ["0.50", "500", "100 globos", "1,500", "una bicicleta", "25,000", "1,234,567.05"];
  const forms = new Set();
  for (const tag of ["es", "es-MX", "es-CR", "en-IN", "en-ZA", "en-CH", "en-FR", "en-DE"]) {
    const fields = await shown(tag);
    forms.add(JSON.stringify(fields));
    await save(tag, fields);
    expect(Object.values(await shown("en")), tag).toEqual(board);
  }
  expect(forms.size).toBe(3);
});

test("each screen at one table keeps its own numbers as the game moves", async ({ page, hall, device }) => {
  const table = (await (await asker(hall))("/tables", "es", { game: "deal" })).headers.location.replace("/remote", "");
  const phone = await device({ size: PHONE });
  await phone.goto(table);
  await submit(phone.locator("main form").first(), { name: "Ana" });
  const screens = [];
  for (const [lang, amount] of Object.entries({ "es-MX": "200,000", "es-CO": "200.000", "es-PE": "200,000" })) {
    const tv = await device({ lang });
    await tv.goto(`${table}/tv`);
    await online(tv);
    screens.push({ tv, amount });
  }
  await page.goto(`${table}/remote`);
  await online(page);
  await page.getByRole("button", { name: "Empezar" }).first().click();
  for (const { tv, amount } of screens) await expect(tv.locator("#stage")).toContainText(amount);
});
