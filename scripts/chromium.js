import { existsSync } from 'node:fs';
import { aptInstall, canUseApt, findProgram } from './machine.js';
import { run } from './run.js';

const BROWSERS = [
  // It opens no window for each test, which saves a tenth of their time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const findChromium = () => process.env.CHROMIUM_PATH || findProgram(BROWSERS);

/** Playwright's launch options. With no browser found, it uses its own. */
export function browserOptions() {
  return { executablePath: findChromium() };
}

export async function ensureChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) {
    console.error(`CHROMIUM_PATH is ${found}, and there is no such file.`);
    process.exit(1);
  }
  if (found) {
    console.log(`Using the browser at ${found}.`);
  } else if (canUseApt()) {
    await aptInstall('chromium chromium-headless-shell fonts-noto-cjk');
  } else {
    console.log("No Chromium or Chrome found. Installing Playwright's.");
    await run('playwright install chromium');
  }
}
