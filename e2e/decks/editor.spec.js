// Writing a deck: faults, files, photos, two windows, long texts and the host's own voice.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { download, drawPicture } from "../event/support.js";
import { Hall } from "../support/hall.js";
import { expect, follow, navigate, online, PHONE, TV } from "../support/index.js";
import { Client, inspect, pick, press, restart, test } from "../support/table.js";
import {
  expectPictures,
  expectSaid,
  key,
  LIST,
  list,
  newDeck,
  overhear,
  play,
  shelf,
  shown,
  type,
  verdict,
} from "./support.js";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const chooser = (page, path) => page.locator(`[data-send$="/${path}"]`);

test("each fault has its cause, and what was typed stays", async ({ page, hall }) => {
  const faulty = "el banco = bank\nel perro =\n\nEl banco = bench\n猫 = cat";
  await newDeck(page, faulty);
  await expect(verdict(page).locator(".misread")).toHaveText([
    /Línea 2: falta la respuesta/,
    /Línea 4: «El banco» ya tiene otra respuesta en la línea 1/,
  ]);
  await follow(page, "Jugar bingo");
  await expect(page.locator(".notice.bad")).toContainText("Primero corrige");
  await expect(list(page)).toHaveValue(faulty);
  await inspect(page, "deck-faults");
  await restart(hall);
  await page.goto("/decks/1");
  await expect(list(page)).toHaveValue(faulty);

  await type(page, `${LIST}\n猫 = 🐈 neko`);
  await expect(verdict(page)).toContainText("La letra del PDF no tiene 猫");
  await type(page, LIST);
  await pick(page, "grid", "5x5");
  await expect(verdict(page)).toContainText("Hacen falta al menos 25 cartas, y la baraja tiene 24");
  await follow(page, "Imprimir cartones");
  await expect(page.locator(".notice.bad")).toContainText("al menos 25 cartas");
  await page.locator("[name=free_centre]").check();
  await expect(verdict(page)).toContainText("ganarían todos a la vez");

  await hall.kill();
  await list(page).pressSequentially("x");
  await expect(page.locator("#sent")).toContainText("aún no se guardan");
  await restart(hall);
  await expect(page.locator("#sent")).toBeEmpty();
  expect(JSON.stringify(await shown(hall, "Mi baraja"))).toMatch(/xel perro|foxx/);
});

test("a second window overwrites nothing unasked, and one whose deck was erased loses nothing", async ({
  page,
  hall,
}) => {
  await newDeck(page, "sol\nluna");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await type(page, "sol\nluna\nnube");
  await type(other, "mar");
  await expect(verdict(other)).toContainText("cambió en otra ventana");
  expect(await shown(hall, "Mi baraja")).toHaveLength(3);
  await follow(other, "Guardar lo que veo aquí");
  expect(await shown(hall, "Mi baraja")).toHaveLength(1);
  await type(page, "río");
  await follow(page, "Descartarlo y ver la otra versión");
  await expect(list(page)).toHaveValue("mar");

  await other.locator(".more-options > summary").click();
  await other.locator(".confirm summary").click();
  await navigate(other, () => other.locator(".confirm .danger").click());
  await list(page).fill("sol\nluna\nnube");
  await expect(page.locator(".notice")).toContainText("quedó guardada como una nueva");
  expect(await shown(hall, "Mi baraja")).toHaveLength(3);
});

test("photos are named one after another, and the next class is asked about an unfinished round", async ({
  page,
  hall,
}) => {
  await newDeck(page, "🐶\n🐱\na\nb\nc\nd\ne\nf\ng");
  const here = page.url();
  await page.locator(".unnamed input").first().click();
  for (const name of ["Fido", "Misu"]) {
    await page.keyboard.type(name);
    await page.keyboard.press("Tab");
  }
  await expect(list(page)).toHaveValue(/^Fido 🐶\nMisu 🐱\n/);
  const table = await play(page, hall);
  await table.start();
  await table.draw(2);
  for (const [choice, shows] of [
    ["Seguir con esa ronda", ".sung"],
    ["Empezar de nuevo", ".lobby"],
  ]) {
    await page.goto(here);
    await follow(page, "Jugar bingo");
    await expect(page.getByRole("alert")).toContainText("con 2 cartas cantadas");
    await inspect(page, "deck-unfinished");
    await follow(page, choice);
    await expect(page.locator(shows)).toBeVisible();
  }
});

test("a sheet and photos join the list, and the deck goes to another hall as one file", async ({
  page,
  hall,
  device,
}) => {
  await newDeck(page, "el sol = sun", "Mi clase");
  await chooser(page, "list").setInputFiles(
    file("a.csv", Buffer.from("Capítulo;Español;Inglés\r\n1;el búho;owl\r\n1;la rana;frog\r\n", "latin1")),
  );
  await expect(list(page)).toHaveValue("el sol = sun\nel búho = owl\nla rana = frog\n");
  await expect(page.locator("#sent")).toContainText("No se usó la columna «Capítulo»");
  await follow(page, "Invertir lados");
  await expect(list(page)).toHaveValue("sun = el sol\nowl = el búho\nfrog = la rana\n");

  const names = ["IMG_2041.jpg", "la abuela.jpg", "C.jpg", "D.jpg", "E.jpg", "F.jpg"];
  const photos = [];
  for (const [index, name] of names.entries())
    photos.push({ ...(await drawPicture(page, name[0], `hsl(${60 * index} 70% 40%)`, "jpeg")), name });
  await chooser(page, "photos").setInputFiles([...photos, file("dibujo.svg", "<svg/>")]);
  await expect(page.locator("#sent")).toContainText(/dibujo\.svg: .*SVG/);
  await expect(list(page)).toHaveValue(/\n\[imagen 1\]\nla abuela \[imagen 2\]\n/);
  await expect(verdict(page)).toContainText("9 cartas");
  await expectPictures(page);
  await inspect(page, "deck-photos");
  await page.getByLabel("¿Qué es la imagen de la línea 4?").fill("Inés");
  await page.keyboard.press("Enter");
  await expect(page.locator(".unnamed")).toHaveCount(0);
  const faces = await shown(hall, "Mi clase");
  expect(faces[3]).toMatchObject({ text: "Inés", picture: true });

  const exported = await download(page, () => press(page, "Exportar"));
  expect(exported.name).toBe("mi-clase.kermes");
  const elsewhere = new Hall();
  try {
    copyFileSync(exported.path, join(elsewhere.folder, "a.kermes"));
    await elsewhere.run("decks", "--import", join(elsewhere.folder, "a.kermes"));
    expect(await shown(elsewhere, "Mi clase")).toEqual(faces);
  } finally {
    await elsewhere.remove();
  }

  // A round keeps its photos when the deck goes, and a phone is sent small ones, to keep.
  await page.goto("/decks/1");
  const table = await play(page, hall);
  const phone = await table.phone(device, "Ana");
  await table.start();
  await table.host.post("/decks/1/erase", {});
  const photo = await table.host.request(await phone.locator(".hand img").first().getAttribute("src"));
  expect(photo.headers["cache-control"]).toContain("immutable");
  expect(Number(photo.headers["content-length"])).toBeLessThan(15_000);

  await page.goto("/decks");
  await chooser(page, "file").setInputFiles(file("a.kermes", exported.bytes.subarray(0, 5000)));
  await expect(page.locator("#sent")).toContainText("dañado o incompleto");
  await navigate(page, () => chooser(page, "file").setInputFiles(file("a.kermes", exported.bytes)));
  expect(await shown(hall, "Mi clase")).toEqual(faces);
});

test("another picture is found by a word, and a built-in deck's copy keeps its rhymes", async ({ page, hall }) => {
  await shelf(page);
  await follow(page, /^Lotería/);
  await follow(page, "Copiar para editar");
  await type(page, (await list(page).inputValue()).replace("El gallo", "El gallito"));
  await follow(page, "Elegir dibujos");
  await page.locator("[data-search=face1]").click();
  await page.keyboard.type("dragon");
  await expect(page.locator("#search .choice")).toHaveCount(1);
  await inspect(page, "deck-search");
  await page.locator("#search .choice").click();
  await navigate(page, () => page.getByRole("button", { name: "Listo" }).first().click());
  await expect(list(page)).toHaveValue(/^El gallito \[imagen 1\]\nEl diablito (🐉|🐲)\n/);
  const [copy, original] = [await shown(hall, "Lotería (copia)"), await shown(hall, "loteria")];
  expect(copy[0]).toEqual({ ...original[0], text: "El gallito" });
  expect(copy.slice(2)).toEqual(original.slice(2));
});

test("long texts shrink and wrap, emoji are pictures, markup is text, and frames stay small", async ({
  hall,
  device,
}) => {
  const page = await device({ host: true, lang: "en" });
  const long = (n) =>
    `Which <b>organelle</b> & "structure" number ${n} of the cell turns sunlight, water and carbon dioxide into sugar? 🌞🌱`;
  const lines = [...Array(200).keys()].map(
    (n) =>
      `${long(n)} = ${["Electroencephalographically", "The chloroplast, which has chlorophyll in its thylakoid membranes", "🍎🍎🍎"][n % 3]} ${n}`,
  );
  await newDeck(page, lines.join("\n"));
  await pick(page, "grid", "5x5");
  await expect(page.locator(".sample img")).toHaveAttribute("src", /5x5/);
  await expectPictures(page);
  await inspect(page, "deck-long-editor");
  const table = await play(page, hall);
  const [phone, guest] = [
    await table.phone(device, "Ana"),
    await (await table.guest("Luis")).open(table.code, "phone"),
  ];
  await table.start();
  await table.draw(199);
  await table.order({ play: { bingo: "reveal" } });
  await table.draw(1);
  for (const [name, screen, sizes] of [
    ["tv", page, [TV, PHONE]],
    ["phone", phone, [PHONE]],
  ]) {
    await expect(screen.locator(".sung")).toContainText(/200 (of|de) 200/);
    await expect(screen.locator(".sung")).toContainText("<b>organelle</b>");
    await expect(screen.locator(".sung img.emoji")).toHaveCount(2);
    await inspect(screen, `deck-long-${name}`, sizes);
  }
  expect(Math.max(...guest.frames.map((frame) => Buffer.byteLength(frame)))).toBeLessThan(1024);
});

/** Runs in the page: a microphone that hears a tone. */
function microphone() {
  const getUserMedia = async () => {
    const audio = new AudioContext();
    const [tone, out] = [audio.createOscillator(), audio.createMediaStreamDestination()];
    tone.connect(out);
    tone.start();
    return out.stream;
  };
  Object.defineProperty(navigator, "mediaDevices", { value: { getUserMedia } });
}

test("the host records a face and a number, the hall calls in that voice, and a backup has them", async ({
  page,
  hall,
}) => {
  await newDeck(page, "a, b, c, d, e, f, g, h, i");
  await follow(page, "Grabar mi voz");
  const [row, button] = [page.locator(".recorder li").first(), (name) => row.getByRole("button", { name })];
  await button("Grabar").click();
  await expect(page.getByRole("alert")).toContainText("solo presta el micrófono");
  await page.addInitScript(microphone);
  await page.addInitScript(overhear);
  const record = async () => {
    await page.reload();
    await button("Grabar").click();
    await button("Parar").waitFor();
    await page.waitForTimeout(600);
    await button("Parar").click();
    await expect(row).toHaveClass(/recorded/);
  };
  await record();
  await button("Borrar").click();
  await expect(row).not.toHaveClass(/recorded/);
  await button("Deshacer").click();
  await expect(row).toHaveClass(/recorded/);
  await inspect(page, "recorder");
  await page.goto("/settings/voice/es");
  await record();

  await hall.run("backup", join(hall.folder, "copy.db"));
  await (await Client.host(hall)).post("/decks/1/erase", {});
  expect((await (await Client.host(hall)).request("/recordings?language=es&words=a")).status).toBe(204);
  await hall.kill();
  await hall.run("restore", join(hall.folder, "copy.db"));
  await restart(hall);
  await page.goto(hall.hostPath);
  await page.goto("/decks/1");
  const table = await play(page, hall);
  await key(page, "Space");
  for (let count = 0; count < 9; count++) {
    await key(page, "Space");
    const face = await page.locator(".last-card").textContent();
    await expectSaid(page, face === "a" ? "recording" : `es: ${face}`);
  }
  await table.order("abandon");
  await table.planBingo({ real_drum: true, outside: true });
  await table.start();
  await online(page);
  await table.enter(2);
  await expectSaid(page, "es: Be, 2. ¡El sol!");
  await table.enter(1);
  await expectSaid(page, "recording");
});

test("printing leads back to the deck, a remark shows its line, and cards of an older list are asked about", async ({
  page,
}) => {
  await newDeck(page, LIST);
  await follow(page, "Imprimir cartones");
  await follow(page, "Crear los cartones");
  await follow(page, "Volver");
  await expect(page.locator(".printed")).not.toContainText("antes de cambiar");
  await type(page, `${LIST}\nla luna =`);
  await press(page, "Ver la línea");
  expect(await list(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("la luna =");
  await type(page, `${LIST}\nla luna = moon`);
  await expect(page.locator(".printed")).toContainText("antes de cambiar");
  await follow(page, "Jugar bingo");
  await inspect(page, "deck-older-cards");
  await follow(page, "Jugar con ellos");
  await online(page);
  await key(page, "Space");
  await key(page, "Space");
  await key(page, "b");
  await page.keyboard.type("2");
  await page.keyboard.press("Enter");
  await expect(page.locator("#stage")).toContainText("Cartón 2");
  await page.keyboard.press("Escape");
  await key(page, "c");
  await expect(page).toHaveURL(/\/tv$/);
});
