import { defineConfig } from '@playwright/test';
import { findQuickBrowser } from '../src/tools/find-browser.js';

const SITE_SPECS = /tests[\\/][\w-]+\.spec\.ts/;

export default defineConfig({
  projects: [
    { name: 'site', testMatch: SITE_SPECS, grepInvert: /@sweep/ },
    { name: 'sweep', testMatch: SITE_SPECS, grep: /@sweep/ },
    { name: 'engines', testDir: 'engines', workers: 1 },
    { name: 'package', testDir: 'package', workers: 1, timeout: 600_000 },
  ],
  outputDir: 'test-results',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 3,
  // Timeouts only catch a hang; no test measures speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    actionTimeout: 15_000,
    // Drawing each frame in software is most of a test's cost. Tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findQuickBrowser(),
      // Pages live for a second or two, so compiling them further costs more than it saves.
      args: ['--js-flags=--max-optimized-bytecode-size=0', '--in-process-gpu'],
    },
  },
});
