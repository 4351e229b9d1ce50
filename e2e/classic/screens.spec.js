// Every classic screen fits a TV, a laptop and a phone, in both languages, with names as long as they may be.

import * as bingo from "../support/bingo.js";
import * as deal from "../support/deal.js";
import { move, submit, test } from "../support/index.js";
import * as memory from "../support/memory.js";
import { expectAccessible, expectFits } from "../support/screens.js";

/** Forty characters each, one of them with nowhere to break. */
const LONG = [
  "María de los Ángeles Montenegro Guzmán I",
  "Maximiliano_Wenceslao_Domínguez_Mamani_2",
  "Guadalupe Concepción Hernández Zambranos",
  "Juan Nepomuceno Buenaventura Villanuevas",
];

for (const lang of ["es", "en"]) {
  test.describe(`in ${lang}`, () => {
    /** axe's findings do not depend on the wording, and it is slow, so it looks at one language. */
    const check = async (page, name) => {
      await expectFits(page, name);
      if (lang === "es") await expectAccessible(page, name);
    };
    const visit = async (page, ...paths) => {
      for (const path of paths) {
        await page.goto(path);
        await check(page, path.slice(1).replace("/", "-") || "hall");
      }
    };

    test("the hall's own screens", async ({ device }) => {
      const page = await device({ lang });
      await page.goto("/");
      await check(page, "visitor");
      await visit(await device({ host: true, lang }), "/", "/nowhere");
    });

    test("Memoria's screens", async ({ device, hall }) => {
      const page = await device({ host: true, lang });
      const players = [memory.ANA, memory.LUIS].map((player, index) => ({ ...player, name: LONG[index] }));
      await memory.enrolled(hall, ...players);
      await visit(page, "/memory/menu", "/memory/documentation", "/memory/enrol");
      await page.goto("/memory/start");
      await submit(memory.form(page), { password: players[0].password });
      await check(page, "memory-second-password");
      await submit(memory.form(page), { password: players[1].password });
      const { pairs, miss } = await memory.dealt(page, hall, players);
      await expectFits(page, "memory-start");
      await memory.uncover(page, ...pairs[0]);
      await expectFits(page, "memory-pair");
      await memory.uncover(page, ...miss);
      await expectFits(page, "memory-miss");
      await memory.covered(page);
      await check(page, "memory-hints");
      const menus = await page.context().newPage();
      await visit(menus, "/memory", "/memory/start");
      await menus.close();
      await memory.uncover(page, ...pairs.slice(1).flat());
      await check(page, "memory-won");
      await visit(page, "/memory/record", "/records");
      await page.goto("/settings");
      await page.locator(".person > summary").first().click();
      await check(page, "settings");
    });

    test("Trato o no trato's screens", async ({ device, hall }) => {
      const page = await device({ host: true, lang });
      await visit(page, "/deal", "/deal/sign-in");
      await submit(deal.registerForm(page), { ...deal.ROSA, name: LONG[1] });
      await visit(page, "/deal/how", "/deal/menu");
      const [own, ...others] = (await deal.play(page, hall)).cases;
      await check(page, "deal-pick");
      await deal.choose(page, own, ...others.slice(0, 6));
      await expectFits(page, "deal-ringing");
      await deal.hearOffer(page);
      await check(page, "deal-offer");
      await deal.yes(page);
      await move(page, () => page.keyboard.press("Space"));
      await expectFits(page, "deal-what-if");
      await visit(page, "/deal/records");
    });

    test("Trato o no trato's endings", async ({ device, hall }) => {
      const page = await device({ host: true, lang });
      const { cases } = await deal.start(page, hall, { ...deal.ROSA, name: LONG[1] });
      // The poorest cases go first, which makes for the longest figures.
      await deal.choose(page, cases.pop());
      await deal.refuseAll(page, cases);
      await expectFits(page, "deal-swap");
      await deal.yes(page);
      await deal.hearOffer(page);
      await expectFits(page, "deal-last-offer");
      await deal.yes(page);
      await expectFits(page, "deal-ended");

      await page.goto("/deal/menu");
      await deal.choose(page, ...(await deal.play(page, hall)).cases.toReversed().slice(0, 7));
      await deal.hearOffer(page);
      await deal.yes(page);
      await expectFits(page, "deal-sold");
    });

    test("Bingo's screens", async ({ device, hall }) => {
      const page = await device({ host: true, lang });
      await visit(page, "/bingo");
      const { length } = await bingo.start(page, hall, { pattern: "full", names: LONG });
      await expectFits(page, "bingo-start");
      await bingo.draw(page, length - 1);
      await check(page, "bingo-drawing");
      await bingo.draw(page);
      await visit(page, "/bingo/menu");
      await bingo.start(page, hall, { names: LONG.slice(0, 1), pace: 12 });
      await page.keyboard.press("p");
      await page.locator(".interruption").waitFor();
      await check(page, "bingo-paused");
    });

    test("Bingo's ending", async ({ device, hall }) => {
      const page = await device({ host: true, lang });
      await bingo.start(page, hall, { pattern: "full", names: LONG });
      await bingo.rigTie(page, hall);
      await bingo.draw(page, 24);
      await expectFits(page, "bingo-won");
    });
  });
}
