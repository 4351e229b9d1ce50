// Rules D1 to D8.

import * as deal from "../support/deal.js";
import { expect, expectRefusal, figures, follow, move, recordAfresh, submit, test } from "../support/index.js";

const { AMOUNTS, ROSA, briefcase, money } = deal;

const event = (page) => page.locator(".event");
const inPlay = (page) => page.locator(".ladder li:not(.gone)");

test("D1: a splash screen with the host's credits, then signing in, then the menu", async ({ page }) => {
  await follow(page, "Trato o no trato");
  await expect(page.locator(".credits dd")).toHaveText(["—", "—", "Kermés", "Quienes mantienen Kermés"]);
  const credits = { institution: "Liceo <Bolívar>", subject: "Algoritmos", project: "Maletines", team: "Equipo 7" };
  await follow(page, "Los créditos vacíos se llenan");
  await submit(page.locator('[action="/settings/credits"]'), credits);
  await page.goto("/deal");
  await expect(page.locator(".credits dd")).toHaveText(Object.values(credits));
  await expect(page.getByText("Los créditos vacíos")).toHaveCount(0);

  await follow(page, "Entrar");
  await submit(deal.registerForm(page), ROSA);
  await expect(page.locator(".menu > *")).toHaveText(["1) Jugar", "2) Cómo se juega", "3) Récords", "4) Salir"]);
  await follow(page, "Cómo se juega");
  await expect(page.locator(".steps")).toContainText("rondas de 6, 5, 4, 3, 2, 2 y 2");
  await follow(page, "Volver al menú");
  await follow(page, "Salir");
  await page.goto("/deal/menu");
  await submit(deal.signInForm(page), { ...ROSA, password: "otra" });
  await expectRefusal(page, "Nombre o contraseña incorrectos");
  await submit(deal.signInForm(page), ROSA);
  await expect(page.getByText("¡Hola, Rosa!")).toBeVisible();
});

test("D2: 26 cases hide the 26 amounts, written as each language writes them", async ({ page, hall }) => {
  await deal.start(page, hall);
  await expect(page.locator(".cases .case")).toHaveText(AMOUNTS.map((_, index) => String(index + 1)));
  await expect(inPlay(page)).toHaveText(AMOUNTS.map(money));
  await follow(page, "English");
  await expect(inPlay(page)).toContainText(["$0.50", "$7,500", "$200,000"]);
});

test("D3: an opened case, one's own or none at all is refused", async ({ page, hall }) => {
  await deal.start(page, hall);
  await deal.choose(page, 7, 8);
  for (const [attempt, reason] of [
    [() => briefcase(page, 8).click(), "ya está abierto"],
    [() => page.keyboard.type("27\n"), "van del 1 al 26"],
    [() => briefcase(page, 7).click(), "Ese es tu maletín"],
    [() => page.keyboard.type("0\n"), "van del 1 al 26"],
    [() => page.keyboard.type("1a\n"), "Escribe un número"],
  ]) {
    await attempt();
    await expectRefusal(page, reason);
  }
  await expect(event(page)).toContainText("Faltan 5 maletines por abrir");
});

test("D3, D5, D7: seven rounds with an offer after each, a swap, and a last offer", async ({ page, hall }) => {
  const { held, cases } = await deal.start(page, hall);
  // The richest case is left for last, and swapped for.
  const [own, ...closed] = cases;
  const offers = [];
  const hearFairOffer = async (share) => {
    const [offer, amounts] = [await deal.hearOffer(page), [own, ...closed].map(held)];
    const even = (share * amounts.reduce((sum, amount) => sum + amount)) / amounts.length;
    // Within the banker's mood of 10 %, and then rounded to two figures.
    expect(offer).toBeGreaterThanOrEqual(Number((even * 0.9 - 0.01).toPrecision(2)));
    expect(offer).toBeLessThanOrEqual(Number((even * 1.1).toPrecision(2)));
    expect(offer).toBe(Number(offer.toPrecision(2)));
    offers.push(money(offer));
    await expect(page.locator(".offers li:not(.label)")).toHaveText(offers);
    await expect(inPlay(page)).toHaveText(amounts.map(money));
  };
  await deal.choose(page, own);
  for (const [round, share] of [0.138, 0.275, 0.384, 0.53, 0.648, 0.891, 0.992].entries()) {
    for (let left = deal.ROUNDS[round]; left > 0; left--) {
      await expect(event(page)).toContainText(left > 1 ? `Faltan ${left} maletines` : "Falta abrir 1 maletín");
      await deal.skip(page, [closed.shift()]);
    }
    await hearFairOffer(share);
    await deal.no(page);
  }
  await expect(event(page).getByRole("button")).toContainText([`Quedarme con el ${own}`, `por el ${closed[0]}`]);
  await deal.no(page);
  await hearFairOffer(0.992);
  await expect(event(page)).toContainText("La última oferta");
  await deal.no(page);
  await expect(event(page).locator("h2, p")).toHaveText([
    `¡Rosa gana ${money(200_000)}!`,
    `Su maletín, el ${closed[0]}, tenía ${money(200_000)}: más que la oferta de ${offers.at(-1)}.`,
    `El otro, el ${own}, tenía ${money(0.5)}: menos que la oferta de ${offers.at(-1)}.`,
  ]);
  await expect(page.locator(".cases .open")).toHaveCount(26);
  await expect(page.locator(".unveiled .inside")).toHaveText([money(200_000), money(0.5)]);
});

test("D4: the banker calls, and makes his offer when the timer runs out", async ({ page, hall }) => {
  await deal.start(page, hall);
  const heard = await recordAfresh(page);
  await deal.choose(page, 1, 2, 3, 4, 5, 6, 7);
  await expect(event(page)).toContainText("El banquero ofrece");
  const call = (await heard()).find((frame) => frame.includes("¡Llama el banquero!"));
  expect(call).toContain("Atender ya");
  expect(call).toContain("Todavía no hay ofertas");
});

test("D6, D8: a deal opens the case, playing on changes nothing, and the records add up", async ({ page, hall }) => {
  const sell = async (cases) => {
    await deal.skip(page, cases.slice(0, 7));
    const offer = await deal.hearOffer(page);
    await deal.yes(page);
    await expect(event(page)).toContainText(`¡Trato! Rosa se lleva ${money(offer)}`);
    return offer;
  };
  const { cases } = await deal.start(page, hall);
  const good = await sell(cases);
  await expect(event(page)).toContainText(`el ${cases[0]}, tenía ${money(0.5)}: menos que la oferta`);
  await move(page, () => page.getByRole("button", { name: "Seguir por curiosidad" }).click());
  await deal.skip(page, cases.slice(7, 12));
  await deal.hearOffer(page);
  await expect(event(page)).toContainText("El banquero habría ofrecido");
  await follow(page, "Menú");

  const bad = await sell((await deal.play(page, hall)).cases.toReversed());
  await expect(event(page)).toContainText(`tenía ${money(200_000)}: más que la oferta`);
  await page.goto("/deal/records");
  expect(await figures(page)).toEqual([["Rosa", "2", money(good), money(good + bad), "1 de 2"]]);
});
