// What a person does with the page, in Chromium.

import AxeBuilder from "@axe-core/playwright";
import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { DOUBLE_TAP_MS } from "../page/taps";
import { type Drawing, draw } from "./pictures";
import { EMPTY } from "./puzzles";
import { digits } from "./sight";
import { test as base } from "./site";

export type Upload = { name: string; mimeType: string; buffer: Buffer };

export class User {
  readonly card: Locator;
  readonly notice: Locator;
  readonly verdict: Locator;
  private lastPress = 0;
  private screen: CDPSession | undefined;

  constructor(readonly page: Page) {
    this.card = page.getByRole("region", { name: "Advice" });
    this.notice = page.getByRole("alert");
    this.verdict = page.getByRole("status");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  cell(row: number, column: number): Locator {
    return this.page.getByRole("gridcell", { name: `row ${row}, column ${column},` });
  }

  async open(puzzle?: string): Promise<void> {
    await this.page.goto(puzzle ? `./#p=${puzzle}` : "./");
    await this.expectBoard(puzzle ?? EMPTY);
  }

  /** One press at a time: never so soon after the last as to make a double tap. */
  async press(...targets: (string | RegExp | Locator)[]): Promise<void> {
    for (const target of targets) {
      await this.page.waitForTimeout(Math.max(0, this.lastPress + DOUBLE_TAP_MS - Date.now()));
      await (typeof target === "string" || target instanceof RegExp ? this.button(target) : target).click();
      this.lastPress = Date.now();
    }
  }

  /** Draws a finger over the cells, without a pause. One cell alone is a tap. */
  async drag(...cells: [number, number][]): Promise<void> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.cell(1, 1).boundingBox()) ?? {};
    this.screen ??= await this.page.context().newCDPSession(this.page);
    for (const [step, [row, column]] of cells.entries()) {
      const touchPoints = [{ x: x + (column - 0.5) * width, y: y + (row - 0.5) * height }];
      await this.screen.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await this.screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Presses an item of the large header's `menu`, or of the small header's only one. */
  async choose(menu: string | null, item: string): Promise<void> {
    const opener = (await this.button("Menu").isVisible()) ? "Menu" : menu;
    await this.press(...(opener ? [opener, item] : [item]));
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async picture(drawing: Drawing): Promise<Upload> {
    const { type = "png" } = drawing;
    const buffer = Buffer.from(await this.page.evaluate(draw, drawing), "base64");
    return { name: `photo.${type}`, mimeType: `image/${type}`, buffer };
  }

  async give(way: "paste" | "drop", { name, mimeType: type, buffer }: Upload): Promise<void> {
    await this.page.evaluate(
      ({ way, name, type, bytes }) => {
        const data = new DataTransfer();
        data.items.add(
          new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { type }),
        );
        if (way === "drop") dispatchEvent(new DragEvent(way, { dataTransfer: data }));
        else document.dispatchEvent(new ClipboardEvent(way, { clipboardData: data }));
      },
      { way, name, type, bytes: buffer.toString("base64") },
    );
  }

  /** Presses the first button that asks for a photo, and chooses this one. */
  async photograph(file: Upload): Promise<void> {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(/^(Read a p|P)hoto$/),
    ]);
    expect(await chooser.element().getAttribute("accept")).toBe("image/*");
    await chooser.setFiles(file);
  }

  /** A file's list, which a small screen keeps folded. */
  async list(title: string, caption: string): Promise<Locator> {
    await expect(this.page.getByText(caption, { exact: true }).first()).toBeVisible();
    const folded = this.page.getByRole("button", { name: caption, expanded: false });
    if (await folded.isVisible()) await this.press(folded);
    return this.page.getByRole("region", { name: title });
  }

  async expectBoard(cells: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(digits)).toBe(cells);
  }

  async expectAccessible(): Promise<void> {
    expect((await new AxeBuilder({ page: this.page }).analyze()).violations).toEqual([]);
  }
}

export const test = base.extend<{ user: User }>({
  baseURL: ({ site }, use) => use(site.url),
  user: async ({ page }, use) => {
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on(
      "request",
      (request) => /^(127\.0\.0\.1)?$/.test(new URL(request.url()).hostname) || faults.push(request.url()),
    );
    await use(new User(page));
    expect(faults).toEqual([]);
  },
});
