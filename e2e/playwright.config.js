import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/devices.js";

// The waits are generous, since they cost nothing when all is well. There are no retries: a flaky test is a fault.
export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  // A worker, its browser and its hall keep most of a core busy. The rest is spent waiting for the games' own pauses.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, actionTimeout: 30_000, navigationTimeout: 30_000 },
});
