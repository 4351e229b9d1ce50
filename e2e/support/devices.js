// Browser contexts that stand for the screens in a room, and what is watched on each.

import { HOST_NAME } from "./hall.js";

export const LAUNCH = {
  executablePath: process.env.KERMES_CHROMIUM,
  args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`],
};

export const TV = { width: 1920, height: 1080 };
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 640 };
/** A phone on its side, under its browser's bar. */
export const SIDEWAYS = { width: 740, height: 320 };
export const SIZES = [TV, LAPTOP, PHONE];

/**
 * A page with cookies of its own. A `host` has followed the host's link; anyone else starts on a blank page.
 * Script errors, breaches of the content policy and requests to other hosts are added to `faults`.
 */
export async function openDevice(browser, hall, faults, { host, size = LAPTOP, lang = "es", motion, ...rest } = {}) {
  const reducedMotion = motion ? "no-preference" : "reduce";
  const context = await browser.newContext({ baseURL: hall.url, viewport: size, locale: lang, reducedMotion, ...rest });
  const requireOurs = (address) => {
    const { host } = new URL(address);
    if (host && host !== new URL(hall.url).host) faults.push(`A request to another host: ${address}`);
  };
  context.on("request", (request) => requireOurs(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => requireOurs(socket.url())));
  context.on("weberror", (error) => faults.push(`A script failed: ${error.error().stack}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  const page = await context.newPage();
  if (host) await page.goto(hall.hostPath);
  return page;
}

/**
 * Keeps every response body and socket frame that a page is sent from now on, except the fixed assets and audio.
 * The function that it returns gives those that have come since it was last called.
 */
export function record(page) {
  const heard = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  page.on("response", (response) => {
    const redirects = response.status() >= 300 && response.status() < 400;
    if (redirects || new URL(response.url()).pathname.startsWith("/assets/")) return;
    // The caller's audio is not text, and the next ball cuts its download short.
    if (new URL(response.url()).pathname.match(/\/(voice|news|face)\//)) return;
    const body = response.text();
    // A body that was lost fails whoever asks for it, and nobody else.
    body.catch(() => {});
    heard.push(body);
  });
  return () => Promise.all(heard.splice(0));
}
