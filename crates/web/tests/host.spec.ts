// Storage, the network, the clipboard, files and paper, and what is said when they fail.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { PUZZLE, SOLUTION, TWO } from "./puzzles";
import { test } from "./user";

test("what is pasted or linked stays text, and a bad paste leaves the board alone", async ({
  user,
  page,
}) => {
  await user.open(PUZZLE);
  await page.goto("./#p=<img src=x onerror=alert(1)>");
  await expect(user.notice).toContainText("Could not read");
  await user.expectBoard(PUZZLE);
  await user.paste(`${TWO} # <img src=x>\n${PUZZLE} # <b>Monday</b>\n`);
  await expect(page.getByRole("button", { name: "<b>Monday</b>" })).toBeVisible();
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a dropped workbook is called what it is", async ({ user }) => {
  await user.open();
  await user.give("drop", { name: "Week.XLSX", mimeType: "", buffer: Buffer.from("PK") });
  await expect(user.notice).toContainText("reads no workbooks");
});

test("a browser without a clipboard is reported in plain words", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await user.open(PUZZLE);
  await page.keyboard.press("Control+c");
  await expect(user.notice).toContainText("would not copy");
  await user.press("Paste");
  await expect(user.notice).toContainText("would not share its clipboard");
});

test("full storage is reported until there is room, and then nothing is lost", async ({ user, page }) => {
  await user.open();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await user.paste(PUZZLE);
  await expect(user.notice).toHaveText("Your work is not being saved: the storage is full.");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.keyboard.press("7");
  await expect(user.notice).toBeEmpty();
  await page.reload();
  await user.expectBoard(`7${PUZZLE.slice(1)}`);
});

test("work from a newer release is reported and kept", async ({ user, page }) => {
  await user.open();
  await page.evaluate(() => localStorage.setItem("ninefold.saved", '{"version": 99}'));
  await page.reload();
  await expect(user.notice).toContainText("not restored");
  await page.keyboard.press("5");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version": 99}');
});

test("persistent storage is asked for once there is work", async ({ user, page }) => {
  let requests = 0;
  await page.exposeFunction("request", () => ++requests);
  await page.addInitScript("navigator.storage.persist = () => request()");
  await user.open(PUZZLE);
  expect(requests).toBe(0);
  await page.keyboard.type(SOLUTION);
  await expect.poll(() => requests).toBe(1);
});

test("a worker that does not load is reported, and the next try works", async ({ user, page, site }) => {
  site.missing.add("worker.js");
  await page.goto(`./#p=${PUZZLE}`);
  await expect(user.notice).toContainText("The solver could not start");
  site.missing.clear();
  await user.paste(PUZZLE);
  await expect(user.verdict).toContainText("one solution");
});

test("the page works offline, under either of its addresses", async ({ user, page, site }) => {
  await user.open(PUZZLE);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  for (const address of ["./", "index.html"]) {
    await page.goto(address);
    await expect(user.verdict).toContainText("one solution");
  }
});

test("printing in the dark gives the puzzle alone, on one white page", async ({ user, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await user.open(PUZZLE);
  const input = await page.pdf({ printBackground: true });
  expect(input.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect((await page.locator("#paper text").allTextContents()).join("")).toBe(PUZZLE.replaceAll(".", ""));
  const greys = execFileSync("pdftoppm", ["-gray", "-r", "40", "-"], { input });
  expect(greys.filter((grey) => grey < 128).length / greys.length).toBeLessThan(0.06);
});
