// Filming screens of one height, side by side, as a GIF.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function film(pages, out, action) {
  const [folder, start] = [mkdtempSync(join(tmpdir(), "kermes-film-")), Date.now()];
  const stops = await Promise.all(pages.map((page, index) => roll(page, join(folder, `${index}`), start)));
  await action();
  const lists = await Promise.all(stops.map((stop) => stop()));
  const padded = lists.map((_, index) => `[${index}]fps=10,pad=iw+24:ih+24:12:12:#0e0826[${index}p];`).join("");
  const joined = `${lists.map((_, index) => `[${index}p]`).join("")}hstack=${lists.length},scale=960:-1:flags=lanczos`;
  const palette = "split[a][b];[a]palettegen=max_colors=128[colours];[b][colours]paletteuse=dither=bayer:bayer_scale=4";
  const inputs = lists.flatMap((list) => ["-f", "concat", "-safe", "0", "-i", list]);
  execFileSync("ffmpeg", ["-v", "error", "-y", ...inputs, "-filter_complex", `${padded}${joined},${palette}`, out]);
  rmSync(folder, { recursive: true });
}

/** A browser sends a frame only when the screen changes. Stopping gives ffmpeg's list of them, with how long each lasted. */
async function roll(page, stem, start) {
  const [session, times] = [await page.context().newCDPSession(page), []];
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    writeFileSync(`${stem}-${times.length}.png`, data, "base64");
    times.push(times.length === 0 ? start : Date.now());
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png" });
  return async () => {
    const end = Date.now();
    await session.detach();
    const file = (index) => `file '${stem}-${index}.png'\n`;
    const entry = (time, index) => `${file(index)}duration ${Math.max(1, (times[index + 1] ?? end) - time) / 1000}\n`;
    writeFileSync(`${stem}.txt`, times.map(entry).join("") + file(times.length - 1));
    return `${stem}.txt`;
  };
}
