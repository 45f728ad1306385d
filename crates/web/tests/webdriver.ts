// Firefox and WebKit as the system has them. Playwright drives only its own builds of those.

import { execSync } from "node:child_process";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";

/** Where the configuration starts WebKit's driver. */
export const WEBKIT_PORT = 4174;

type Use = (driver: WebDriver) => Promise<void>;

const path = (program: string): string => execSync(`command -v ${program}`).toString().trim();

async function drive(builder: Builder, use: Use): Promise<void> {
  const driver = await builder.build();
  try {
    await use(driver);
  } finally {
    await driver.quit();
  }
}

export const ENGINES = {
  Firefox(use: Use): Promise<void> {
    const options = new firefox.Options();
    options.setBinary(path("firefox-esr")).addArguments("--headless");
    // Given a driver, Selenium does not go looking for one to download.
    const service = new firefox.ServiceBuilder(path("geckodriver"));
    return drive(
      new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service),
      use,
    );
  },

  WebKit(use: Use): Promise<void> {
    const builder = new Builder().usingServer(`http://127.0.0.1:${WEBKIT_PORT}`);
    return drive(builder.withCapabilities({ browserName: "MiniBrowser" }), use);
  },
};
