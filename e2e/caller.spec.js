// The caller's voice, heard through a stand-in for the browser's speech, and the nicknames.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { draw, start } from "./support/bingo.js";
import { expect, follow, move, online, PHONE, record, submit, test } from "./support/index.js";
import { expectAccessible, expectFits } from "./support/screens.js";

const VOICES = [
  { name: "Nube", lang: "es-ES", localService: false, default: true },
  { name: "Paulina", lang: "es_MX", localService: true, default: false },
  { name: "Daniel", lang: "en-GB", localService: true, default: false },
];

const PATTERN = "Jugamos a: Tabla llena.";

/**
 * Runs in the page. `heard` notes each sound, and any that begins over another. `speech` is how the voices behave,
 * unless one has a `fault` of its own.
 */
function standIn(voices) {
  let current;
  Object.assign(window, {
    heard: [],
    speech: "quick",
    SpeechSynthesisUtterance: function (text) {
      this.text = text;
    },
  });
  const synthesis = {
    getVoices: () => voices,
    cancel() {
      current = undefined;
      window.heard.push("cut");
    },
    speak(utterance) {
      if (window.speech === "broken") throw new Error("No speech today");
      window.heard.push(`${current ? "OVERLAP " : ""}${utterance.voice.name}: ${utterance.text}`);
      const { fault } = utterance.voice;
      if (fault === "mute") return utterance.onend();
      if (fault && fault !== "stuck" && fault !== "slow") return utterance.onerror({ error: fault });
      [current, window.rate] = [utterance, utterance.rate];
      if (fault === "stuck") return;
      if (fault === "slow") return setTimeout(() => window.finish(utterance), 1900);
      utterance.onstart();
      if (window.speech === "endless") return;
      current = undefined;
      utterance.onend();
    },
  };
  window.finish = (utterance = current) => {
    if (utterance !== current) return;
    current = undefined;
    utterance.onstart();
    utterance.onend();
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  const play = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    // The games' own sounds are given a time to start, and a call is not.
    if (when.length > 0) return play.apply(this, when);
    window.heard.push(`audio of ${Math.round(this.buffer.duration * 1000)} ms`);
    play.call(this);
  };
}

/** All that was heard since the last time, once there is as much as expected. */
async function expectHeard(page, ...sounds) {
  await page.waitForFunction((count) => window.heard.length >= count, sounds.length);
  expect(await page.evaluate(() => window.heard.splice(0))).toEqual(sounds);
}

/** Long enough for a call to have begun. */
async function expectSilence(page) {
  await page.waitForTimeout(700);
  await expectHeard(page);
}

const setSpeech = (page, speech) => page.evaluate((speech) => Object.assign(window, { speech }) && null, speech);

/** Silence, as 8-bit samples at 8 kHz. */
function wav(ms) {
  const header = "524946460000000057415645666d74201000000001000100401f0000401f0000010008006461746100000000";
  const file = Buffer.concat([Buffer.from(header, "hex"), Buffer.alloc(ms * 8, 128)]);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(ms * 8, 40);
  return file;
}

function addRecording(hall, name, bytes) {
  mkdirSync(join(hall.folder, "voice", "es"), { recursive: true });
  writeFileSync(join(hall.folder, "voice", "es", name), bytes);
}

/** Opens a table with a real drum, so that the test chooses the balls, and leaves `remote` on its remote. */
async function openTable(remote, hall, options) {
  const headers = { cookie: await hall.hostCookie() };
  const made = await hall.request("/tables", { headers, form: { game: "bingo" } });
  const table = made.headers.location.replace("/remote", "");
  const form = { game: "bingo", balls: 75, pattern0: "full", cards: 1, pace: 0, real_drum: true, by_hand: true };
  expect((await hall.request(`${table}/plan/1`, { headers, form: { ...form, ...options } })).status).toBe(303);
  await remote.goto(`${table}/remote`);
  await online(remote);
  return table;
}

/** Gives orders as the remote's own buttons do, and waits until each has moved the game on. */
async function order(remote, ...commands) {
  const press = (command) => {
    const button = document.querySelector("[data-socket]").appendChild(document.createElement("button"));
    button.dataset.order = JSON.stringify(command);
    button.click();
    button.remove();
  };
  for (const command of commands) await move(remote, () => remote.evaluate(press, command));
}

/** Starts the round, and hears its pattern named. */
async function begin(remote, tv, ...opening) {
  await order(remote, { start: {} });
  await expectHeard(tv, ...opening);
}

const enter = (remote, ...balls) => order(remote, ...balls.map((ball) => ({ typed: String(ball) })));

async function seat(device, table) {
  const phone = await device({ size: PHONE });
  const received = record(phone);
  await phone.addInitScript(standIn, VOICES);
  await phone.goto(table);
  await submit(phone.locator("main form").first(), { name: "Ana" });
  await online(phone);
  return { phone, received };
}

async function openTv(device, table, voices, options) {
  const tv = await device(options);
  await tv.addInitScript(standIn, voices);
  await tv.goto(`${table}/tv`);
  await online(tv);
  await tv.keyboard.press("x");
  return tv;
}

test("the classic screen calls each ball once, again on request, and never over itself", async ({ page, hall }) => {
  await page.addInitScript(standIn, VOICES);
  const { balls } = await start(page, hall, { pattern: "full" });
  const letter = (ball) => ["Be", "I", "Ene", "Ge", "O"][Math.floor((ball - 1) / 15)];
  const call = (index) => expect.stringContaining(`Paulina: ${letter(balls[index])}, ${balls[index]}.`);
  await draw(page);
  await expectHeard(page, `Paulina: ${PATTERN}`, call(0));
  await page.getByRole("button", { name: "Repetir" }).click();
  await expectHeard(page, call(0));

  await setSpeech(page, "endless");
  await draw(page);
  await expectHeard(page, call(1));
  await draw(page);
  await expectHeard(page, "cut", call(2));
  await page.locator("#mute").click();
  await expectHeard(page, "cut");
  await page.locator("#mute").blur();
  await draw(page);
  await expectSilence(page);

  await page.locator("#mute").click();
  await page.reload();
  await online(page);
  await expectSilence(page);
  await page.keyboard.press("r");
  await expectHeard(page, call(3));
  await expectFits(page, "caller-classic");
});

test("the TV alone calls, twice, by digits and in both languages", async ({ page, hall, device }) => {
  await page.addInitScript(standIn, VOICES);
  const table = await openTable(page, hall, { twice: true, digits: true, both_languages: true });
  const [{ phone }, tv] = [await seat(device, table), await openTv(device, table, VOICES)];
  await begin(page, tv, `Paulina: ${PATTERN}`);
  await enter(page, 22);
  const [es, en] = ["Paulina: I, 22. ¡Los paticos!", "Daniel: I, 22. Two little ducks!"];
  await expectHeard(tv, es, "Paulina: 2, 2.", en, "Daniel: 2, 2.", es, en);

  await setSpeech(tv, "endless");
  await page.getByRole("button", { name: "Repetir" }).click();
  await expectHeard(tv, es);
  await enter(page, 7);
  await expectHeard(tv, "cut", "Paulina: Be, 7. ¡La luna!");
  page.on("dialog", (dialog) => dialog.accept());
  await page.locator(".keypad").getByRole("button", { name: "7", exact: true }).click();
  await expectHeard(tv, "cut");
  await expectSilence(tv);
  for (const other of [page, phone]) {
    await expectHeard(other);
    expect(await other.content()).not.toMatch(/caller\.js|data-call=/);
  }
});

test("a recording comes first, then the browser's voice, then the hall's", async ({ page, hall, device }) => {
  addRecording(hall, "22.WAV", wav(50));
  addRecording(hall, "7.mp3", "not audio");
  const table = await openTable(page, hall);
  await seat(device, table);
  const tv = await openTv(device, table, VOICES);
  await tv.route("**/espeak?*", (route) => route.fulfill({ body: wav(80) }));
  await begin(page, tv, `Paulina: ${PATTERN}`);
  await enter(page, 22);
  await expectHeard(tv, "audio of 50 ms");
  await enter(page, 7);
  await expectHeard(tv, "Paulina: Be, 7. ¡La luna!");
  await setSpeech(tv, "broken");
  await enter(page, 8);
  await expectHeard(tv, "audio of 80 ms");

  await tv.route("**/voice/*", (route) => route.abort());
  await enter(page, 9);
  await expectSilence(tv);
  await enter(page, 10);
  await expect(tv.locator(".caption")).toContainText("¡La rosa!");
});

test("the check-up names each language's voice, and speaks a ball", async ({ page, hall }) => {
  addRecording(hall, "5.wav", wav(50));
  await page.addInitScript(standIn, VOICES.slice(0, 2));
  await page.goto("/check-up");
  const [spanish, english] = [0, 1].map((index) => page.locator("[data-sample]").nth(index));
  await expect(spanish).toContainText(/para 1 bola.*Paulina/s, { useInnerText: true });
  await expect(spanish.locator("[data-hall-voice]")).toBeHidden();
  await expect(english.locator("p:visible")).toHaveText([/espeak-ng/]);
  await page.route("**/espeak?*", (route) => route.fulfill({ body: wav(80) }));
  await page.locator("#test-sound").click();
  await expectHeard(page, "audio of 50 ms", "audio of 80 ms");
  await expect(page.locator("#spoken")).toContainText("Be, 5. ¡La espina!");
  await expectFits(page, "caller-check-up");
});

const voice = (name, lang, rest) => ({ name, lang, voiceURI: name, localService: true, default: false, ...rest });
const NOVELTIES = [
  ...["Albert", "Malas noticias", "Burbujas", "Schlechte Neuigkeiten", "Zarvox"].map((name) => voice(name, "en-US")),
  voice("Eddy (Español (México))", "es-MX", { default: true }),
  voice("Oma", "es-MX", { voiceURI: "com.apple.eloquence.es-MX.Grandma" }),
  voice("Grandpa (Inglés (Reino Unido))", "en-GB"),
];
const MAC = [...NOVELTIES, voice("Mónica", "es-ES"), voice("Paulina", "es-MX"), voice("Samantha", "en-US")];

test("voices are ranked by accent and quality, and a novelty is never the default", async ({ device }) => {
  const diego = voice("Diego", "es-AR");
  const [compact, enhanced] = ["compact", "enhanced"].map((kind) =>
    voice(`Juan ${kind[0]}`, "es-MX", { voiceURI: `com.apple.voice.${kind}.es-MX.Juan` }),
  );
  const cloud = voice("Dalia Online (Natural)", "es-MX", { localService: false });
  for (const [lang, voices, best] of [
    ["es", MAC, ["Paulina", "Samantha"]],
    ["es-419", MAC, ["Paulina", "Samantha"]],
    ["es-ES", MAC, ["Mónica", "Samantha"]],
    ["es-AR", [enhanced, diego], ["Diego", ""]],
    ["es-MX", [cloud, compact, diego, enhanced], ["Juan e", ""]],
    ["es-MX", [voice("eSpeak Spanish", "es-MX"), voice("Helena", "es-ES")], ["Helena", ""]],
    ["en-GB", [voice("Zira", "en-US", { default: true }), voice("Hazel", "en-GB")], ["Hazel", ""]],
    ["es-MX", [...NOVELTIES, cloud], ["", ""]],
  ]) {
    const page = await device({ host: true, lang });
    await page.addInitScript(standIn, voices);
    await page.goto("/check-up");
    await expect(page.locator("[data-browser-voice] b"), lang).toHaveText(best);
    await page.close();
  }
});

test("a TV's own browser picks a voice, hears it and keeps it", async ({ page, hall, device }) => {
  const table = await openTable(page, hall);
  await seat(device, table);
  const tv = await openTv(device, table, [...MAC, voice("Rota", "es-ES", { fault: "synthesis-failed" })]);
  await tv.route("**/espeak?*", (route) => route.fulfill({ body: wav(80) }));
  const [menu, list] = [tv.locator("#voices summary"), tv.getByLabel("Voz en español")];
  const status = tv.locator(".voice-picker").first().locator("p:visible");
  await menu.click();
  await list.selectOption("Rota");
  await expectHeard(tv, "Rota: I, 22. ¡Los paticos!", "Paulina: I, 22. ¡Los paticos!");
  await expect(status).toHaveText("Esa voz no funcionó. En su lugar sonó: Paulina");
  await expectFits(tv, "caller-voices");
  await expectAccessible(tv, "voices");
  await list.selectOption("espeak-ng");
  await expectHeard(tv, "audio of 80 ms");
  await list.selectOption("Mónica");
  await expectHeard(tv, "Mónica: I, 22. ¡Los paticos!");
  await expect(status).toHaveText("Sonó: Mónica");
  await tv.keyboard.press("Escape");
  await expect(list).toBeHidden();

  await tv.reload();
  await online(tv);
  await tv.locator(".bar").getByRole("button", { name: "English" }).click();
  await online(tv);
  await menu.click();
  await expect(tv.getByLabel("Spanish voice")).toHaveValue("Mónica");
  await expectFits(tv, "caller-voices");
  await tv.locator(".bar").getByRole("button", { name: "Español" }).click();
  await online(tv);
  await begin(page, tv, `Mónica: ${PATTERN}`);
  await enter(page, 7);
  await expectHeard(tv, "Mónica: Be, 7. ¡La luna!");
  await tv.locator("#mute").click();
  await menu.click();
  await tv.getByRole("button", { name: "Escuchar" }).first().click();
  await expect(status).toContainText("silenciado");
});

test("a voice that fails, says nothing or never starts gives way", async ({ page, hall, device }) => {
  const table = await openTable(page, hall);
  await seat(device, table);
  const open = async (espeak, ...faults) => {
    const tv = await openTv(
      device,
      table,
      faults.map((fault, index) => voice("AB"[index], "es-MX", { fault })),
    );
    await tv.route("**/espeak?*", (route) => route.fulfill(espeak ? { body: wav(80) } : { status: 204 }));
    return tv;
  };
  const failing = await open(true, "audio-busy", "mute");
  const stuck = await open(true, "stuck", "stuck");
  const slow = await open(false, "slow");
  await order(page, { start: {} });
  const [rose, espeak] = ["Be, 10. ¡La rosa!", "audio of 80 ms"];
  await expectHeard(failing, `A: ${PATTERN}`, `B: ${PATTERN}`, espeak);
  await expectHeard(stuck, `A: ${PATTERN}`, "cut", espeak);
  await expectHeard(slow, `A: ${PATTERN}`, "cut", `A: ${PATTERN}`);
  await slow.waitForTimeout(2200);
  // The next ball does not wait for a voice that was silent, unless there is no other.
  await enter(page, 10);
  await expectHeard(stuck, espeak);
  await slow.waitForTimeout(2500);
  await expectHeard(slow, `A: ${rose}`);
});

test("at two seconds a ball the call is short, and its number is finished", async ({ page, hall, device }) => {
  const table = await openTable(page, hall, { real_drum: false, pace: 2, twice: true });
  await seat(device, table);
  const tv = await openTv(device, table, VOICES);
  await begin(page, tv, `Paulina: ${PATTERN}`);
  await setSpeech(tv, "endless");
  const short = expect.stringMatching(/^Paulina: \w+, \d+\.$/);
  await expectHeard(tv, short);
  expect(await tv.evaluate(() => window.rate)).toBeGreaterThan(1);
  // This voice is still on the number well after the next ball is out.
  await tv.evaluate(async () => {
    const count = () => JSON.parse(document.querySelector("[data-call]").dataset.call).count;
    const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    while (count() < 2) await wait(20);
    await wait(500);
    window.heard.push("finished");
    window.finish();
  });
  await expectHeard(tv, "finished", short);
  // One that never ends holds up the next call only for a moment.
  await expectHeard(tv, "cut", short);
});

test("the longest nickname reaches a phone in under 1 KB, late in a long round", async ({ page, hall, device }) => {
  // Two bytes a letter, and as wide as letters come.
  const longest = "Ŵ".repeat(24);
  await page.goto("/settings");
  await follow(page, "Cambiar los apodos");
  await expectFits(page, "caller-nicknames");
  await expectAccessible(page, "nicknames");
  await submit(page.locator("#nicknames"), { 90: longest });
  await expect(page.getByRole("status")).toBeVisible();

  const table = await openTable(page, hall, { balls: 90, contrast: true });
  const { phone, received } = await seat(device, table);
  await order(page, { start: {} });
  // Balls 2 to 90, over a socket of their own, since the remote would wait for each.
  await page.evaluate(() => {
    const socket = new WebSocket(`ws://${location.host}${document.querySelector("[data-socket]").dataset.socket}`);
    let ball = 1;
    const next = () => ++ball <= 90 && socket.send(JSON.stringify({ id: `${ball}`, command: { typed: `${ball}` } }));
    socket.onopen = next;
    socket.onmessage = ({ data }) => data.startsWith("{") && next();
  });
  await expect(phone.locator(".caption")).toContainText(longest.slice(1));
  const frame = (await received()).findLast((text) => text.includes(longest.slice(1)));
  expect(Buffer.byteLength(frame)).toBeLessThan(1000);
  await expectFits(phone, "caller-phone", [PHONE]);
  await expectFits(await openTv(device, table, []), "caller-tv");
});
