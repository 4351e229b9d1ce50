// Who may change the hall, and what it does with messages that it cannot use.

import * as bingo from "../support/bingo.js";
import { expect, expectRefusal, follow, refresh, test } from "../support/index.js";
import * as memory from "../support/memory.js";

const GAMES = ["memory", "deal", "bingo"];
const PAGES = [
  ...GAMES.flatMap((game) => [`/${game}`, `/${game}/menu`, `/${game}/play`]),
  ...["documentation", "enrol", "start", "record"].map((page) => `/memory/${page}`),
  ...["sign-in", "start", "how", "records"].map((page) => `/deal/${page}`),
  ...["/cards", "/tables", "/records", "/settings"],
];
const FORMS = [
  ...GAMES.map((game) => `/${game}/abandon`),
  ...["/memory/enrol", "/memory/start", "/deal/sign-in", "/deal/start", "/deal/leave", "/bingo/menu"],
  ...["enrolment", "credits", "link"].map((form) => `/settings/${form}`),
  ...["name", "password", "withdraw", "erase"].map((form) => `/settings/players/1/${form}`),
  ...["/tables", "/cards/uploads", "/table/memory/cards", "/table/memory/erase", "/records/reset-bingo"],
];
/** Good for any of them, so that only the guard can be what refuses. */
const form = { ...memory.EVA, register: true, round: 1, enrolment: "open", team: "Intrusos" };
Object.assign(form, { pattern: "line", players: 1, pace: 0, name1: "Eva" });
const socket = (game) => `/socket/${game}?screen=shared`;

/** Posts every form and knocks at every socket with these headers, in the middle of a game. */
async function expectShutOut(page, hall, headers) {
  await memory.start(page, hall);
  const cookie = await hall.hostCookie();
  const state = () =>
    Promise.all(
      ["/", "/settings", "/records", "/memory/play"].map((path) => hall.request(path, { headers: { cookie } })),
    );
  const before = (await state()).map(({ body }) => body);
  for (const sent of headers(cookie)) {
    for (const path of FORMS) expect((await hall.request(path, { form, headers: sent })).status, path).toBe(403);
    for (const game of GAMES) expect(await hall.knock(socket(game), sent), game).toBe(403);
    expect([401, 403]).toContain(await hall.knock("/api/socket", sent));
  }
  expect((await state()).map(({ body }) => body)).toEqual(before);
  expect(await hall.knock(socket("memory"), { cookie, origin: hall.url })).toBe(101);
}

test("a visitor is told where the host finds the link, and sees no other page", async ({ device, hall }) => {
  const visitor = await device();
  await visitor.goto("/");
  await expect(visitor.locator("main")).toContainText("ventana de terminal donde se abrió Kermés");
  expect(await visitor.evaluate(() => isSecureContext)).toBe(false);
  const cookie = await hall.hostCookie();
  for (const path of PAGES) {
    expect((await hall.request(path)).status, path).toBe(403);
    expect((await hall.request(path, { headers: { cookie } })).status, path).toBeLessThan(400);
  }
});

test("a visitor without the link can change nothing, by any form or socket", async ({ page, hall }) => {
  await expectShutOut(page, hall, (cookie) => [{}, { origin: hall.url }, { cookie: cookie.slice(0, -1) }]);
});

test("a free table's doors do not lead to a classic game", async ({ page, hall }) => {
  await bingo.start(page, hall);
  const refused = [];
  for (const door of [
    "",
    "/tv",
    "/remote",
    "/seat/0",
    "/plan",
    "/report",
    "/report.csv",
    "/report.pdf",
    "/door",
    "/key",
  ])
    refused.push(await hall.request(`/table/bingo${door}`));
  for (const door of ["", "/close", "/voucher", "/redeem", "/door", "/key"])
    refused.push(await hall.request(`/table/bingo${door}`, { form }));
  for (const { body } of refused) expect(body).not.toContain(bingo.FAMILY[0]);
  expect(refused.flatMap(({ headers }) => headers["set-cookie"] ?? []).join()).not.toContain("device");
  for (const screen of ["tv", "phone", "remote"]) {
    expect(await hall.knock(`/socket/bingo?screen=${screen}`), screen).toBe(403);
  }
});

test("another site's page is refused, even with the host's cookie", async ({ page, hall }) => {
  const origins = ["http://elsewhere.test", "null", `${hall.url}.elsewhere.test`, hall.url.replace(/\d+$/, "1")];
  await expectShutOut(page, hall, (cookie) => origins.map((origin) => ({ cookie, origin })));
});

test("the language switch leads to no other site", async ({ hall }) => {
  for (const then of ["//elsewhere.test", "http://elsewhere.test", "/\\elsewhere.test", "/\t/elsewhere.test"]) {
    expect((await hall.request(`/language?${new URLSearchParams({ to: "en", then })}`)).headers.location).toBe("/");
  }
});

test("a renewed link shuts out the old one, and whoever came in by it", async ({ page, device, hall }) => {
  const [other, oldPath, oldCookie] = [await device({ host: true }), hall.hostPath, await hall.hostCookie()];
  await bingo.start(other, hall);
  await follow(page, "Ajustes");
  await page.getByText("Cambiar el enlace").click();
  await follow(page, "Sí, confirmar");
  await expect(page.getByRole("status")).toContainText("Enlace cambiado");
  await expect(other.getByText("¿Eres el anfitrión?")).toBeVisible();

  await hall.restart();
  expect(await hall.knock(socket("bingo"), { cookie: oldCookie })).toBe(403);
  await other.goto(oldPath);
  await expectRefusal(other, "ya se cambió por otro");
  await other.goto(hall.hostPath);
  await expect(other.getByRole("link", { name: "Ajustes" })).toBeVisible();
});

test("a malformed or oversized socket message is answered and changes nothing", async ({ page, hall }) => {
  await bingo.start(page, hall);
  const order = (id, command) => JSON.stringify({ id, command });
  const malformed = ["", "{", "[]", "null", [255, 0], order("a", "cheat"), order(7, "advance"), "[".repeat(3000)];
  const messages = [...malformed, order("b", "advance"), order("b", "advance"), order("c".repeat(5000), "advance")];
  const answers = await page.evaluate(
    ([path, messages]) =>
      new Promise((resolve) => {
        const [socket, answers] = [new WebSocket(`ws://${location.host}${path}`), []];
        const next = () => {
          const message = messages.shift();
          if (message !== undefined) socket.send(Array.isArray(message) ? new Uint8Array(message) : message);
        };
        socket.onopen = next;
        socket.onmessage = ({ data }) => data.startsWith("{") && next(answers.push(JSON.parse(data).message ?? "done"));
        socket.onclose = () => resolve(answers);
      }),
    [socket("bingo"), messages],
  );
  const notUnderstood = malformed.map(() => "La sala no entendió ese mensaje. No cambió nada.");
  expect(answers).toEqual([...notUnderstood, "done", "done", "Un mensaje puede ocupar hasta 4 KiB."]);
  // The one good order came twice under one id.
  await refresh(page);
  await expect(bingo.called(page)).toHaveCount(1);
});

test("these tests would notice a script's error, a breach of policy and another host", async ({ page, faults }) => {
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
    setTimeout(() => document.missing.call());
  });
  await expect.poll(() => faults.join()).toMatch(/^(?=.*Content Security Policy)(?=.*A script failed)/s);
  // The browser resolves no other name, so this goes nowhere.
  await page.goto("http://elsewhere.test").catch(() => {});
  await expect.poll(() => faults.join()).toContain("A request to another host");
  await page.close();
  faults.length = 0;
});
