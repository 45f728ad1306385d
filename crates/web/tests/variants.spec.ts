// Other sizes and rules, which need the second module.

import { readdirSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { CLUES, JIGSAW, PUZZLE, SMALL, SOLUTION, TWO } from "./puzzles";
import { look } from "./sight";
import { test } from "./user";

const MODULE = readdirSync("../../dist/web").find((name) => name.startsWith("variants-")) ?? "";

test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

function countFetches(page: Page): () => number {
  let count = 0;
  page.on("request", (request) => request.url().endsWith(MODULE) && count++);
  return () => count;
}

test("a variant fetches its module once, keeps the classic game, and then works offline", async ({
  user,
  page,
  site,
}) => {
  const fetches = countFetches(page);
  await user.open(PUZZLE);
  await expect(user.verdict).toContainText("one solution");
  expect(fetches()).toBe(0);
  await user.paste(SMALL);
  await expect(user.verdict).toContainText("4×4 · 4 givens · one solution");
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await page.reload();
  await expect(user.verdict).toContainText("4×4 · 4 givens · one solution");
  expect(fetches()).toBe(1);
  await user.press("Undo");
  await user.expectBoard(PUZZLE);
});

test("without the module nothing is misread or lost, and the next try works", async ({
  user,
  page,
  site,
}) => {
  await user.open(PUZZLE);
  site.missing.add(MODULE);
  await user.paste(SMALL);
  await expect(user.notice).toContainText("could not be loaded");
  await user.expectBoard(PUZZLE);
  site.missing.clear();
  await user.paste(SMALL);
  await expect(user.verdict).toContainText("4×4");

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  site.missing.add(MODULE);
  await page.reload();
  await expect(user.notice).toContainText("Until then nothing is saved");
  await page.keyboard.press("5");
  site.missing.clear();
  await page.reload();
  await expect(user.verdict).toContainText("4×4 · 4 givens");
});

test("text that neither module reads leaves a file's list open", async ({ user }) => {
  await user.open();
  await user.paste(`${TWO}\n${PUZZLE}\n`);
  await user.expectBoard(TWO);
  await user.paste("There is no puzzle in this sentence.");
  await expect(user.notice).toContainText("Could not read");
  await user.page.keyboard.press("PageDown");
  await user.expectBoard(PUZZLE);
});

test("a jigsaw with its map is not taken for two classic puzzles, and is printed with its rules", async ({
  user,
  page,
}) => {
  await user.open();
  await user.paste(JIGSAW);
  await expect(user.verdict).toContainText(/Jigsaw .* one solution/);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#paper")).toContainText("Each row, column and region holds 1 to 9 once.");
});

test("a puzzle with clues is mended, played on a small phone, kept and printed", async ({ user, page }) => {
  const photograph = (name: string): Promise<Buffer> =>
    page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  await page.setViewportSize({ width: 320, height: 568 });
  await user.open();
  await user.paste(CLUES.replace("cage 8", "cage 9"));
  await expect(user.button("cage r1c1: did you mean 8?")).toBeVisible();
  await photograph("miscopied");
  await user.press("cage r1c1: did you mean 8?");
  await expect(user.verdict).toContainText("one solution");
  await user.press("Play");
  await expect(user.card).toContainText("Digits in a dashed cage do not repeat");

  // The finger goes to what is drawn, which the margin has moved.
  const sum = await page.locator(".board text.clue", { hasText: /^17$/ }).boundingBox();
  const { x = 0, y = 0, width = 0, height = 0 } = sum ?? {};
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(user.cell(8, 9)).toHaveAttribute("aria-selected", "true");
  await user.press(user.cell(1, 1), "6");
  await expect(user.verdict).toContainText("Your digits break cage r1c1");
  await expect(user.cell(1, 1)).toHaveAccessibleName(/breaks a clue/);
  await photograph("broken");
  expect((await page.evaluate(look)).faults).toEqual([]);
  await user.expectAccessible();
  await user.press("Hint");
  await expect(user.card).toContainText("One mistake");

  await page.reload();
  await expect(user.verdict).toContainText("Your digits break cage r1c1");
  await user.press("Solve");
  await user.expectBoard(SOLUTION);
  await page.setViewportSize({ width: 1200, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".dark .roomy")).toBeVisible();
  await photograph("solved");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#paper")).toContainText("rise from the bulb");
  await page.emulateMedia({ media: "print" });
  await photograph("printed");
});

test("a search on a large board is cancelled", async ({ user, page }) => {
  await user.open();
  await user.choose("New", "Size and rules…");
  await user.press("25×25", "Extreme", "Cancel");
  await expect(user.verdict).toContainText("25×25 · Type, paste or drop a puzzle");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("another tab follows into a variant", async ({ user, context }) => {
  await user.open(PUZZLE);
  const other = await context.newPage();
  await other.goto(`./#p=${SMALL}`);
  await expect(user.verdict).toContainText("4×4 · 4 givens · one solution");
});

test("a new samurai is enlarged, played in its far corner, and explained", async ({ user, page }) => {
  await user.open();
  await user.choose("New", "Size and rules…");
  await user.press("Samurai");
  await user.expectAccessible();
  await user.press("Easy");
  await expect(user.verdict).toContainText(/Samurai .* one solution/);
  const width = async (): Promise<number> => (await user.cell(1, 1).boundingBox())?.width ?? 0;
  const whole = await width();
  await user.press("Enlarge the board", "Enlarge the board");
  expect(await width()).toBeCloseTo(4 * whole, 0);
  const screen = await page.context().newCDPSession(page);
  for (const [step, type] of (["touchStart", "touchMove", "touchMove", "touchEnd"] as const).entries()) {
    const finger = { x: 300 - 100 * step, y: 300 - 100 * step };
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [finger] });
  }
  await expect(user.cell(1, 1)).not.toBeInViewport();
  await user.press(page.getByRole("gridcell", { name: /empty/ }).last(), "5");
  const entered = page.getByRole("gridcell", { name: /row 21, .* 5, entered/ });
  await expect(entered).toBeInViewport();
  await user.press("Undo", "Fit the board", "Explain");
  await expect(user.card).toContainText(/Step 1 of/);
});

test("every key of a 25x25 is in sight", async ({ user, page }) => {
  await user.open();
  await user.choose("New", "Size and rules…");
  await user.press("25×25", "Enter my own", "P");
  await expect(user.cell(1, 1)).toHaveAccessibleName(/P, given/);
  for (const key of await page.locator(".keys button").all()) await expect(key).toBeInViewport({ ratio: 1 });
});
