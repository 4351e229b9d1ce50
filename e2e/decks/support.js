// Decks, as their tests need them.

import { execFileSync } from "node:child_process";
import { expect, follow, move, online } from "../support/index.js";
import { Client, Table } from "../support/table.js";

export const ANIMALS = Object.entries({
  "el perro": "dog",
  "el gato": "cat",
  "la rana": "frog",
  "el caballo": "horse",
  "la mariposa": "butterfly",
  "el pez": "fish",
  "la vaca": "cow",
  "el búho": "owl",
  "el conejo": "rabbit",
  "la tortuga": "turtle",
  "el león": "lion",
  "la abeja": "bee",
  "el oso": "bear",
  "el cerdo": "pig",
  "la oveja": "sheep",
  "el pato": "duck",
  "el mono": "monkey",
  "el ratón": "mouse",
  "la serpiente": "snake",
  "el elefante": "elephant",
  "la jirafa": "giraffe",
  "el lobo": "wolf",
  "la ballena": "whale",
  "el zorro": "fox",
});
export const LIST = ANIMALS.map((sides) => sides.join(" = ")).join("\n");

export const shelf = (page) => follow(page, /Lotería y barajas|Lotería and decks/);
export const verdict = (page) => page.locator("#verdict");
export const list = (page) => page.locator("[name=list]");

/** From the hall's menu to a new deck with this list, once it is saved. */
export async function newDeck(page, text, name) {
  await shelf(page);
  await follow(page, /Nueva baraja|New deck/);
  if (name) await page.locator("[name=name]").fill(name);
  await type(page, text);
}

export async function type(page, text) {
  const saved = page.waitForResponse(
    (reply) => reply.url().endsWith("/save") && new URLSearchParams(reply.request().postData()).get("list") === text,
  );
  await list(page).fill(text);
  await saved;
}

/** From a deck's page to its TV. */
export async function play(page, hall) {
  await follow(page, /Jugar (bingo|lotería)|Play (Bingo|lotería)/);
  await online(page);
  return Table.at(await Client.host(hall), page.url());
}

export const key = (page, name) => move(page, () => page.keyboard.press(name));

export async function shown(hall, name) {
  return JSON.parse(await hall.run("decks", "--show", name, "--json")).faces;
}

/** Every picture on the page has come. */
export function expectPictures(page) {
  const missing = () =>
    [...document.images].filter((it) => it.loading !== "lazy" && !(it.complete && it.naturalWidth)).map((it) => it.src);
  return expect.poll(() => page.evaluate(missing)).toEqual([]);
}

/** Runs in the page. It notes what is said, with its voice's language, and each recording that is played. */
export function overhear() {
  window.heard = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const speak = (utterance) => {
    window.heard.push(`${utterance.lang.slice(0, 2)}: ${utterance.text}`);
    utterance.onstart();
    utterance.onend();
  };
  const voices = ["es-MX", "en-US", "fr-FR"].map((lang) => ({ name: lang, lang, localService: true }));
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, cancel() {}, speak } });
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (when.length === 0) window.heard.push("recording");
    start.apply(this, when);
  };
}

export const expectSaid = (page, words) => expect.poll(() => page.evaluate(() => window.heard.at(-1))).toBe(words);

/** How many different pictures a PDF stores, and how many times it draws one. */
export function pdfPictures({ path }) {
  const rows = execFileSync("pdfimages", ["-list", path], { encoding: "utf8" })
    .split("\n")
    .map((row) => row.trim().split(/ +/));
  const drawn = rows.filter((row) => row[2] === "image");
  return { drawn: drawn.length, stored: new Set(drawn.map((row) => row[10])).size };
}
