// From the QR code to a seat with its socket open, in Chromium, at 200 kbit/s and 300 ms; and then coming back to it.

import { chromium } from "@playwright/test";
import { watchTraffic } from "../e2e/support/traffic.js";
import { Hall, quantile, report, withFolder } from "./support.mjs";

const SLOW = { offline: false, latency: 300, downloadThroughput: 25_000, uploadThroughput: 25_000 };
const VISITS = 3;

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} link
 * @param {string} name
 */
async function visit(page, link, name) {
  const traffic = await watchTraffic(page);
  await traffic.session.send("Network.emulateNetworkConditions", SLOW);
  const measure = async (go) => {
    const [start, requests, bytes] = [performance.now(), traffic.requests.length, traffic.bytes];
    await go();
    await page.waitForFunction(() => document.querySelector("[data-online]"));
    const s = (performance.now() - start) / 1000;
    await page.waitForLoadState("networkidle");
    return { requests: traffic.requests.length - requests, kb: (traffic.bytes - bytes) / 1000, s };
  };
  const first = await measure(async () => {
    await page.goto(link);
    await page.fill("[name=name]", name);
    await page.keyboard.press("Enter");
  });
  return { first, back: await measure(() => page.goto(link)) };
}

const browser = await chromium.launch({ executablePath: process.env.KERMES_CHROMIUM });
try {
  const visits = await withFolder((folder) =>
    Hall.open(folder, async (hall) => {
      const [{ link }, all] = [await hall.table(), []];
      while (all.length < VISITS) all.push(await visit(await browser.newPage(), link, `Invitada ${all.length}`));
      return all;
    }),
  );
  const targets = { first: { requests: 6, kb: 35, s: 2.4 }, back: { requests: 2 } };
  for (const kind of ["first", "back"]) {
    for (const figure of ["requests", "kb", "s"]) {
      report(
        `${kind}_${figure}`,
        quantile(
          visits.map((it) => it[kind][figure]),
          0.5,
        ),
        targets[kind][figure],
      );
    }
  }
} finally {
  await browser.close();
}
