// An event, as its tests need it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { navigate, online, PHONE, submit } from "../support/index.js";
import { Client, newEvent, step, Table } from "../support/table.js";

export async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 90_000 }), action()]);
  return { name: file.suggestedFilename(), path: await file.path(), bytes: readFileSync(await file.path()) };
}

/** Its text as a reader shows it, and how many pictures each page draws. */
export function readPdf({ path }) {
  const run = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  const pictures = run("pdfimages", "-list", "-l", "1", path).match(/^ *1 +\d+ image /gm) ?? [];
  return { text: run("pdftotext", "-raw", path, "-"), picturesOnFirstPage: pictures.length };
}

/** A picture such as a user has, drawn by the browser. */
export async function drawPicture(page, letters, colour, type = "png") {
  const draw = ([letters, colour, type]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: 1000 });
    const pen = Object.assign(canvas.getContext("2d"), { font: "bold 420px sans-serif", textAlign: "center" });
    pen.fillStyle = colour;
    pen.arc(500, 500, type === "png" ? 490 : 800, 0, 7);
    pen.fill();
    pen.fillStyle = "white";
    pen.fillText(letters, 500, 650);
    return canvas.toDataURL(`image/${type}`).split(",")[1];
  };
  const buffer = Buffer.from(await page.evaluate(draw, [letters, colour, type]), "base64");
  return { name: `picture.${type}`, mimeType: `image/${type}`, buffer };
}

export const pictureField = (page, name) => page.locator(`.picture-field:has([name="${name}"])`);

export async function choosePicture(page, name, file) {
  await pictureField(page, name).locator("[type=file]").setInputFiles(file);
  await pictureField(page, name).locator("img").waitFor();
}

/** It leaves `page` at the event's details. */
export async function createEvent(page, hall, title) {
  await newEvent(page, title);
  return Table.at(await Client.host(hall), page.url());
}

export async function makeCards(page, count) {
  await step(page, "cards");
  await page.locator("[name=count]").first().fill(String(count));
  await navigate(page, () => page.locator(".paper .primary").click());
}

/** From the register, it shows the page where the sheet is previewed or refused. */
export async function uploadSheet(page, text, encoding = "utf8") {
  const tool = page.locator(".tool:has([type=file])");
  if ((await tool.getAttribute("open")) === null) await tool.locator("summary").click();
  await tool
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text, encoding) });
  await submit(tool.locator("form"), {});
}

/** A helper's phone, which has scanned the code that the register shows. */
export async function doorPhone(page, table, device, options) {
  await page.goto(table.path("sales"));
  await navigate(page, () => page.locator("[name=sells]").click());
  const phone = await device({ size: PHONE, ...options });
  await phone.goto(await page.locator("[data-url]").getAttribute("data-url"));
  await submit(phone.locator("main form"), {});
  return phone;
}

export async function joinWithKey(table, device, name, key, options) {
  const phone = await device({ size: PHONE, ...options });
  await phone.goto(table.link);
  await submit(phone.locator("main form"), { name, key });
  await online(phone);
  return phone;
}
