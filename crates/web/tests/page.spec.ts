import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const PUZZLE = ".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
const SOLUTION = "716894532538172496429653871187429653365781924294536187843215769652947318971368245";
const TWO = "7.689453.5381724964.965387.187429653365781924294536187843215769652947318971368245";
const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** Golden Nugget, which takes many seconds to rate. */
const HARDEST = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const MISCOPIED = PUZZLE.replace("32", "82");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const cell = (page, row, column) => page.getByRole("gridcell", { name: `row ${row}, column ${column},` });
const card = (page) => page.getByRole("region", { name: "Advice" });

async function expectBoard(page, cells) {
  const digits = (all) => all.map((one) => /column \d, (\d)/.exec(one.ariaLabel)?.[1] ?? ".").join("");
  await expect.poll(() => page.getByRole("gridcell").evaluateAll(digits)).toBe(cells);
}

async function open(page, puzzle) {
  await page.goto(puzzle ? `./#p=${puzzle}` : "./");
  await expectBoard(page, puzzle ?? ".".repeat(81));
}

async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/** No accessibility fault, no sideways scrolling, and no small button. Leaves a screenshot to look at. */
async function expectSound(page, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  const small = (all) =>
    all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML);
  expect(await page.getByRole("button").evaluateAll(small)).toEqual([]);
}

test.beforeEach(({ page }) => {
  page.on("pageerror", (error) => {
    throw error;
  });
  page.on("request", (request) => expect(new URL(request.url()).hostname).toMatch(/^(127\.0\.0\.1)?$/));
});

test("the keyboard alone types, solves, clears and undoes", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await expect(cell(page, 1, 1)).toBeFocused();
  await expectSound(page, "empty");
  await page.keyboard.type(PUZZLE);
  await expect(page.getByRole("status")).toContainText(/one solution/i);
  await page.keyboard.press("s");
  await expectBoard(page, SOLUTION);
  await expectSound(page, "solved");
  await page.keyboard.press("Control+c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SOLUTION);
  await page.keyboard.press("Tab");
  await button(page, "Clear").press("Enter");
  await expectBoard(page, ".".repeat(81));
  await page.keyboard.press("Control+z");
  await expectBoard(page, SOLUTION);
});

test("the pad enters digits and notes, which survive a reload with their undo", async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, "Play").click();
  await cell(page, 1, 1).click();
  await button(page, "7").click();
  await button(page, "Notes").click();
  await cell(page, 1, 3).click();
  await button(page, "6").click();
  await expectSound(page, "play");
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/7, entered/);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/notes 6/);
  await button(page, "Undo").click();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/empty$/);
});

test("a hint comes in stages", async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, "Hint").first().click();
  await expect(card(page)).toContainText("box 1");
  await expect(card(page)).not.toContainText("r3c2");
  await page.keyboard.type("hh");
  await expect(card(page)).toContainText("only r3c2 can take a 2");
  await expectSound(page, "hint");
  await page.keyboard.press("h");
  await expect(cell(page, 3, 2)).toHaveAccessibleName(/2, entered/);
});

test("the steps of a very hard puzzle can be walked, in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, HARD);
  await button(page, "Explain").click();
  await expect(card(page)).toContainText(/Step 1 of/);
  await expectSound(page, "steps");
  await button(page, "Next").click();
  await expect(card(page)).toContainText(/Step 2 of/);
});

test("several solutions can be paged, and a slip is mended in one press", async ({ page }) => {
  await open(page, TWO);
  await button(page, "Solve").click();
  await expect(card(page)).toContainText("Solution 1 of 2");
  await expectBoard(page, SOLUTION);
  await expectSound(page, "several");
  await button(page, "Next solution").click();
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/2, solved/);

  await paste(page, MISCOPIED);
  await expect(card(page)).toContainText("No solution");
  await button(page, "Solve").click();
  await expectBoard(page, MISCOPIED);
  await expectSound(page, "none");
  await card(page)
    .getByRole("button", { name: /r1c8.*3/ })
    .click();
  await expectBoard(page, PUZZLE);
});

test("what is pasted or linked stays text, and a bad paste leaves the board alone", async ({ page }) => {
  await open(page, PUZZLE);
  await page.goto("./#p=<img src=x onerror=alert(1)>");
  await expect(page.getByRole("alert")).toContainText("Could not read");
  await expectBoard(page, PUZZLE);
  await paste(page, `${TWO} # <img src=x>\n${PUZZLE} # <b>Monday</b>\n`);
  await expect(page.getByRole("button", { name: "<b>Monday</b>" })).toBeAttached();
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a UTF-16 file of 50,000 puzzles becomes a list", async ({ page }) => {
  await open(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open").click()]);
  const buffer = Buffer.from(`\ufeff${`${PUZZLE}\r\n`.repeat(49_999)}${TWO}\r\n`, "utf16le");
  await chooser.setFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  const list = page.getByRole("region", { name: "many.txt" });
  await expect(list).toContainText("50,000 puzzles");
  await expectSound(page, "list");
  await list.locator(".rows").evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  await list.getByRole("button", { name: /^50,000/ }).click();
  await expectBoard(page, TWO);
});

test("a second long file is listed from its top", async ({ page }) => {
  await open(page);
  const list = page.getByRole("region", { name: "Pasted puzzles" });
  await paste(page, `${PUZZLE}\n`.repeat(500));
  await list.locator(".rows").evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  await expect(list.getByRole("button", { name: /^500 / })).toBeVisible();
  await paste(page, `${TWO}\n`.repeat(600));
  await expect(list).toContainText("600 puzzles");
  await expect.poll(() => list.locator(".rows").evaluate((rows) => rows.scrollTop)).toBe(0);
  await expect(list.getByRole("button", { name: /^1 / })).toBeVisible();
});

test("a new puzzle is made to order, and long work can be cancelled", async ({ page }) => {
  await open(page);
  await button(page, "New").click();
  await expectSound(page, "menu");
  await page.getByRole("button", { name: /^Hard/ }).click();
  await expect(page.getByRole("status")).toContainText("Hard");

  await paste(page, HARDEST);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await button(page, "Solve").click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/7, solved/);
});

test("the desktop app's saved game opens, and a newer one is reported and kept", async ({ page }) => {
  const store = (saved) => page.evaluate((saved) => localStorage.setItem("ninefold.saved", saved), saved);
  await open(page);
  await store(readFileSync("../../promises/0.1/work.json", "utf8"));
  await page.reload();
  await expect(page.getByRole("gridcell", { name: /entered/ }).first()).toBeAttached();

  await store('{"version": 99}');
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("not restored");
  await page.keyboard.press("5");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version": 99}');
});

test("a second tab follows the first, and the page works offline", async ({ page, context }) => {
  await open(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  const second = await context.newPage();
  await open(second, PUZZLE);
  await button(second, "Solve").click();
  await expectBoard(second, SOLUTION);
  await expectBoard(page, SOLUTION);
});

test("printing gives the puzzle alone, on one page", async ({ page }) => {
  await open(page, PUZZLE);
  const pdf = await page.pdf({ path: test.info().outputPath("print.pdf") });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect((await page.locator("#paper text").allTextContents()).join("")).toBe(PUZZLE.replaceAll(".", ""));
});
