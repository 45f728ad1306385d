// The main flows in Firefox and WebKit.

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { By, Key, until, type WebDriver, type WebElement } from "selenium-webdriver";
import { DOUBLE_TAP_MS } from "../page/taps";
import { draw } from "./pictures";
import { CHAIN, EMPTY, PUZZLE, SMALL, SOLUTION } from "./puzzles";
import { digits, look, type Sight } from "./sight";
import { test } from "./site";
import { ENGINES } from "./webdriver";

class User {
  constructor(private driver: WebDriver) {}

  /** Presses the buttons and cells whose names start so. */
  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      const control = By.css(`button[aria-label="${name}"], [role=gridcell][aria-label^="${name}"]`);
      await this.driver.sleep(DOUBLE_TAP_MS);
      await (await this.driver.wait(until.elementLocated(control))).click();
    }
  }

  async dropPicture(puzzle: string): Promise<void> {
    const drop = (bytes: string): void => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "a.jpg"));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    await this.driver.executeScript(
      drop,
      await this.driver.executeScript(draw, { grids: [[puzzle]], type: "jpeg" }),
    );
    await this.expectBoard(puzzle);
  }

  async expectBoard(cells: string): Promise<void> {
    await expect.poll(() => this.driver.executeScript(digits)).toBe(cells);
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.driver.executeScript("return document.body.innerHTML")).toContain(text);
  }

  async expectInSight(state: string): Promise<void> {
    try {
      await expect.poll(async () => (await this.driver.executeScript<Sight>(look)).faults, state).toEqual([]);
    } finally {
      writeFileSync(test.info().outputPath(`${state}.png`), await this.driver.takeScreenshot(), "base64");
    }
  }
}

for (const [name, inBrowser] of Object.entries(ENGINES)) {
  test(`${name}: typing, notes, hints, a reload, copying, a small window, a variant, a cage, a photo and offline use`, ({
    site,
  }) =>
    inBrowser(async (driver) => {
      const user = new User(driver);
      const control = (key: string): Promise<void> =>
        driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
      await driver.manage().window().setRect({ width: 1200, height: 900 });
      await driver.get(site.url);
      await user.expectBoard(EMPTY);
      await driver.actions().sendKeys(PUZZLE).perform();
      await user.expectText("Ready to solve");
      await user.press("Play", "Notes", "row 9, column 9", "5", "Hint", "Name the technique", "Show me");
      await user.expectInSight("hint");
      await user.press("Apply");
      const played = `${PUZZLE.slice(0, 19)}2${PUZZLE.slice(20)}`;
      await user.expectBoard(played);
      await driver.navigate().refresh();
      await user.expectBoard(played);

      await user.press("Export", "Copy as a grid", "New", "Empty board");
      await user.expectBoard(EMPTY);
      await control("v");
      await user.expectBoard(played);
      await user.expectText("row 9, column 9, empty, notes 5");

      await driver.manage().window().setRect({ width: 500, height: 700 });
      await user.expectText('aria-label="Menu"');
      await user.expectInSight("playing");
      await driver.get(`${site.url}#p=${CHAIN}`);
      await user.expectBoard(CHAIN);
      await user.press("Explain", "Next link", "Next link");
      await user.expectText("Link 3 of");
      await user.expectInSight("chain");
      await user.press("Play");
      await driver.get(`${site.url}#p=${SMALL}`);
      await user.expectText("4×4 · 4 givens · one solution");
      await user.press("Menu", "Enter a killer", "row 1, column 1");
      const cell = (place: string): WebElement => driver.findElement(By.css(`[aria-label^="${place}"]`));
      await driver.actions().dragAndDrop(cell("row 1, column 1"), cell("row 1, column 3")).perform();
      await user.press("7");
      await user.expectText("7 of 405 · 78 cells left");
      await user.press("Done");
      await user.dropPicture(CHAIN);
      await user.expectInSight("photo");

      await driver.executeAsyncScript("navigator.serviceWorker.ready.then(() => arguments[0]())");
      site.close();
      await driver.get(`${site.url}index.html#p=${PUZZLE}`);
      await user.expectBoard(PUZZLE);
      await user.press("Solve");
      await user.expectBoard(SOLUTION);
      await user.dropPicture(CHAIN);
    }));
}
