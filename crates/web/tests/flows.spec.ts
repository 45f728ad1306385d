// What people come to do, on a phone and on a desktop.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { CHAIN, EMPTY, MISCOPIED, PUZZLE, SOLUTION, TWO } from "./puzzles";
import { test, User } from "./user";

/** Enters a wrong digit in r1c1, and notes 6 in r1c3. */
async function play(user: User): Promise<void> {
  await user.open(PUZZLE);
  await user.press("Play", user.cell(1, 1), "8", "Notes", user.cell(1, 3), "6");
  await expectPlayed(user);
}

async function expectPlayed(user: User): Promise<void> {
  await expect(user.cell(1, 1)).toHaveAccessibleName(/8, entered/);
  await expect(user.cell(1, 3)).toHaveAccessibleName(/notes 6/);
}

test("a reload keeps digits, notes, the cursor, Notes mode and undo", async ({ user, page }) => {
  await play(user);
  await user.expectAccessible();
  await page.reload();
  await expectPlayed(user);
  await expect(user.cell(1, 3)).toBeFocused();
  await expect(user.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await user.press("Undo");
  await expect(user.cell(1, 3)).toHaveAccessibleName(/empty$/);
});

test("a game that is copied comes back as the same position", async ({ user, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(user);
  await user.choose("Export", "Copy as a grid");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  await user.choose("New", "Empty board");
  await user.expectBoard(EMPTY);
  await user.choose(null, "Paste");
  await expectPlayed(user);
  await expect(user.verdict).toContainText("one solution");
});

test("a link opened in a second tab can be undone in the first", async ({ user, context }) => {
  await play(user);
  const second = new User(await context.newPage());
  await second.open(TWO);
  await user.expectBoard(TWO);
  await user.press(user.notice.getByRole("button", { name: "Undo" }));
  await expectPlayed(user);
  await expectPlayed(second);
});

test("a hint comes in stages, and leaves the player's notes", async ({ user }) => {
  await user.open(PUZZLE);
  await user.press("Play", "Notes", user.cell(9, 9), "5", "Hint");
  await expect(user.card).toContainText("box 1");
  await expect(user.card).not.toContainText("r3c2");
  await user.press("Name the technique", "Show me");
  await expect(user.card).toContainText("only r3c2 can take a 2");
  await user.expectAccessible();
  await user.press("Apply");
  await expect(user.cell(3, 2)).toHaveAccessibleName(/2, entered/);
  await expect(user.cell(9, 9)).toHaveAccessibleName(/notes 5$/);
});

test("a double tap presses nothing that has just appeared", async ({ user, page }) => {
  await user.open(PUZZLE);
  await user.press("Play", "Hint", "Name the technique");
  // With the clock stopped, any two taps are a double tap.
  await page.clock.setFixedTime("2040-01-01");
  await user.press("Show me", "Apply");
  await expect(user.card).toContainText("Hint 3 of 3");
  await user.press(user.cell(1, 1), "7", user.cell(1, 3), "6");
  await user.expectBoard(`716${PUZZLE.slice(3)}`);
});

test("a chain has a legend and a larger board, and a reload keeps the step", async ({ user, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await user.open(CHAIN);
  await user.press("Explain", "Legend");
  await expect(
    page.getByRole("region", { name: "What the marks mean" }).locator(".mark svg").first(),
  ).toBeInViewport();
  await page.screenshot({ path: test.info().outputPath("legend.png") });
  await user.press("Close", "Next");
  await expect(user.card).toContainText("Step 2");
  await user.expectAccessible();
  await page.reload();
  await expect(user.card).toContainText("Step 2");

  await user.press("Play", user.cell(9, 9));
  const fitted = (await user.cell(9, 9).boundingBox())?.width ?? Number.NaN;
  await user.press("Enlarge the board");
  expect((await user.cell(9, 9).boundingBox())?.width).toBeCloseTo(2 * fitted, 0);
  await expect(user.cell(9, 9)).toBeInViewport({ ratio: 0.9 });
  await expect(user.cell(1, 1)).not.toBeInViewport();
  await page.screenshot({ path: test.info().outputPath("enlarged.png") });
});

test("several solutions can be paged, and a slip is mended in one press", async ({ user }) => {
  await user.open(TWO);
  await expect(user.card).toContainText("2 solutions");
  await user.page.keyboard.press("s");
  await expect(user.card).toContainText("Solution 1 of 2");
  await user.expectBoard(SOLUTION);
  await user.press("Next solution");
  await expect(user.cell(1, 2)).toHaveAccessibleName(/2, solved/);

  await user.paste(MISCOPIED);
  await expect(user.button(/r1c8.*3/)).toBeVisible();
  await user.expectAccessible();
  await user.press(/r1c8.*3/);
  await user.expectBoard(PUZZLE);
});

test("a UTF-16 file of 50,000 puzzles becomes a list, and the next file starts at its top", async ({
  user,
  page,
}) => {
  await user.open();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), user.choose(null, "Open")]);
  const buffer = Buffer.from(`\ufeff${`${PUZZLE}\r\n`.repeat(49_999)}${TWO}\r\n`, "utf16le");
  await chooser.setFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  const list = await user.list("many.txt", "50,000 puzzles");
  await user.expectAccessible();
  await list.locator(".rows").evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  await user.press(list.getByRole("button", { name: /^50,000 \d/ }));
  await user.expectBoard(TWO);

  await user.paste(`${PUZZLE}\n`.repeat(600));
  const next = await user.list("Pasted puzzles", "600 puzzles");
  await expect(next.getByRole("button", { name: /^1 / })).toBeInViewport();
});

test("a new puzzle is made to order, and long work can be cancelled", async ({ user, page, isMobile }) => {
  await user.open();
  await user.press(isMobile ? "Menu" : "New");
  await user.expectAccessible();
  await page.screenshot({ path: test.info().outputPath("menu.png") });
  await user.press("Hard");
  await expect(user.verdict).toContainText("Hard");

  // Work that never reaches a worker lasts for as long as the test needs.
  await user.paste(PUZZLE);
  await expect(user.verdict).toContainText("Medium");
  await page.evaluate("post = Worker.prototype.postMessage; void (Worker.prototype.postMessage = () => {})");
  await user.press("Solve");
  await expect(page.getByRole("progressbar", { name: /Solving/ })).toBeInViewport();
  await page.screenshot({ path: test.info().outputPath("busy.png") });
  await user.press("Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.evaluate("void (Worker.prototype.postMessage = post)");
  await user.press("Solve");
  await user.expectBoard(SOLUTION);
});

test("the timer runs only while the player is there", async ({ user, page }) => {
  await page.clock.install({ time: "2040-01-01" });
  await user.open(PUZZLE);
  await expect(user.verdict).toContainText("one solution");
  await page.clock.pauseAt("2040-01-02");
  await user.press("Play");
  await page.clock.runFor(3000);
  await expect(page.getByRole("timer")).toHaveText("0:03");
  await page.evaluate(() => Object.assign(document, { hasFocus: () => false }).title);
  await page.clock.runFor(3000);
  await expect(page.getByRole("timer")).toHaveText("0:03");
});

test("the work that release 0.1 saved opens", async ({ user, page }) => {
  await user.open();
  const saved = readFileSync("../../promises/0.1/work.json", "utf8");
  await page.evaluate((saved) => localStorage.setItem("ninefold.saved", saved), saved);
  await page.reload();
  await expect(user.cell(1, 3)).toHaveAccessibleName(/6, entered/);
  await expect(user.cell(1, 1)).toHaveAccessibleName(/notes 7 8/);
});
