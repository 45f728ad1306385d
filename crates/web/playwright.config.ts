import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // The page is served from a sub-path, as most hosts would.
  webServer: {
    command: "python3 -m http.server 4173 -b 127.0.0.1 -d ../../dist",
    port: 4173,
    stderr: "ignore",
  },
  use: { baseURL: "http://127.0.0.1:4173/web/", launchOptions: { executablePath, args } },
  projects: [
    { name: "phone", use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true } },
    { name: "desktop", use: { viewport: { width: 1200, height: 800 } } },
  ],
});
