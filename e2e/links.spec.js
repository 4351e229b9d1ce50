// No dead ends: for each role, every link leads to a page, and its language switch and Back do too.

import * as deal from "./support/deal.js";
import { expect, follow, navigate, PHONE, submit } from "./support/index.js";
import * as memory from "./support/memory.js";
import { Client, Table, test } from "./support/table.js";

const FILE = /\.(json|csv|txt|pdf)$|\/(file|backup)$/;

/** A hall with something of everything, and a free table in its second round. */
async function furnish(hall) {
  await hall.run("cards", "--count", "2", "--out", `${hall.folder}/cards.json`);
  await memory.enrolled(hall, memory.ANA, memory.LUIS);
  const [table, closed] = [await Table.create(hall, "bingo"), await Table.create(hall, "memory")];
  for (const each of [table, closed]) {
    await each.order({ add: { name: "Abuela" } });
    await each.start();
    await each.order("leave");
  }
  await closed.order("close");
  await table.useSeries(1);
  for (const round of [1, 2]) {
    await table.host.post("/memory/practice", { name: `Eva ${round}`, skill: "master", confirmed: true });
  }
  await table.host.post("/bingo/menu", { pattern: "line", players: 1, pace: 0, name1: "Ana" });
  return table;
}

async function expectPage(page, what) {
  await expect.soft(page.locator("main"), what).toBeVisible({ timeout: 5000 });
  expect.soft(await page.title(), what).not.toMatch(/Algo no salió bien|Something went wrong/);
}

/** From the page on screen: to the other language, and Back. */
async function expectWaysOut(page) {
  const [here, lang] = [new URL(page.url()).pathname, await page.getAttribute("html", "lang")];
  // A TV's bar is see-through until it is reached for.
  await navigate(page, () => page.locator(".bar [name=to]").click({ force: true }));
  await expectPage(page, `the language switch of ${here}`);
  expect
    .soft([new URL(page.url()).pathname, await page.getAttribute("html", "lang")])
    .toEqual([here, lang === "es" ? "en" : "es"]);
  await page.goBack();
  await expectPage(page, `Back to ${here}`);
}

/** Links that differ only in the values of their queries are followed once. Gives the paths that it saw. */
async function crawl(page, ...starts) {
  const shape = (url) => `${url.pathname} ${[...url.searchParams.keys()]}`;
  const [queue, seen] = [starts.map((path) => [new URL(path, page.url()), "the start"]), new Set()];
  for (const [url, from] of queue) {
    if (seen.has(shape(url))) continue;
    seen.add(shape(url));
    if (FILE.test(url.pathname)) {
      expect.soft(await page.evaluate(async (url) => (await fetch(url)).status, url.href), url.href).toBe(200);
      continue;
    }
    expect.soft((await page.goto(url.href.split("#")[0])).status(), `${url} from ${from}`).toBe(200);
    const links = await page.locator("a[href]").evaluateAll((links) => links.map((link) => link.href));
    queue.push(...links.map((link) => [new URL(link), url.pathname]));
    await expectWaysOut(page);
  }
  return [...seen].map((shape) => shape.split(" ")[0]);
}

test("the host meets no dead end", async ({ page, hall }) => {
  const table = await furnish(hall);
  await deal.register(page);
  // Deal's splash screen signs its player out, so what lies behind it comes first.
  const paths = await crawl(page, "/deal/menu", "/deal/how", "/deal/records", "/", "/table/practice/rounds");
  const steps = ["details", "cards", "sales", "sales/card", "door", "plan/new", "seat/1", "report.pdf"];
  const deep = ["/table/practice/rounds/1", "/deal/how", ...steps.map((page) => table.path(page))];
  expect(paths).toEqual(expect.arrayContaining(deep));
});

test("nor does a remote, a guest, a guest who waits, or a stranger", async ({ hall, device }) => {
  const table = await furnish(hall);
  const [remote, guest] = [await device({ size: PHONE }), await table.phone(device, "Ana")];
  const [, voucher] = (await table.host.post(table.path("voucher"), {})).match(/voucher=(\d+)/);
  await remote.goto(table.path("redeem"));
  await submit(remote.locator("main form"), { voucher });
  await table.order({ change_door: { approval: true } });
  const [waiting, stranger] = [await table.phone(device, "Nuria"), await device({ size: PHONE })];
  await stranger.goto("/");
  expect(await crawl(remote, table.path())).toContain(table.path("report.csv"));
  expect(await crawl(guest, table.path())).toContain(table.path("rounds/1/receipt.json"));
  expect(await crawl(waiting, table.path())).toEqual([table.path()]);
  expect((await waiting.goto(table.path("rounds/1/receipt.json"))).status()).toBe(403);
  expect(await crawl(stranger, "/", table.link, table.path("tv"))).toContain(table.path("redeem"));
  expect((await new Client(hall).request(table.path("rounds"))).status).toBe(403);
});

test("nor does a page that answers a form", async ({ page, hall }) => {
  const table = await furnish(hall);
  const unfold = async (form) => {
    await page.locator(`details:has(${form}) > summary`).click();
    return page.locator(form);
  };
  const posts = {
    [table.path("remote")]: () => follow(page, /como control|as the remote/),
    "/memory/start": () => submit(memory.form(page), { password: memory.ANA.password }),
    "/memory/enrol": () => submit(memory.form(page), { name: "<" }),
    "/memory/practice": () => submit(memory.form(page), { name: "Ana" }),
    "/deal/sign-in": () => submit(deal.signInForm(page), { name: "Nadie" }),
    [table.path("cards")]: () => unfold("form:has([name=source])").then((form) => submit(form, { count: "muchos" })),
    "/verify": () =>
      page.setInputFiles("[type=file]", `${hall.folder}/cards.json`).then(() => submit(page.locator("main form"), {})),
    [table.path("details")]: () =>
      page.fill("[name=place]", "x".repeat(81)).then(() => follow(page, /^(Guardar|Save)$/)),
    [table.path("sales")]: () => unfold("form:has([name=seller])").then((form) => submit(form, { numbers: "x" })),
    [table.path("door")]: () => submit(page.locator("form.door"), { numbers: "x" }),
    [table.path("plan/1")]: () => submit(page.locator(".round-form"), { prize0: "x".repeat(81) }),
    [table.path()]: () => submit(page.locator("main form"), { name: "Abuela" }),
  };
  for (const [path, post] of Object.entries(posts)) {
    await page.goto(path);
    await post();
    await expectWaysOut(page);
    await page.goBack();
    await expectPage(page, `Back from what ${path} sent`);
  }
});
