import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((file) => existsSync(file));
}

const findChromium = () => process.env.CHROMIUM_PATH || onPath(BROWSERS);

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
  } else if (process.getuid?.() === 0 && onPath(['apt-get'])) {
    console.log('No Chromium or Chrome found. Installing chromium and fonts-noto-cjk with apt.');
    await run(
      'apt-get update && apt-get install -y --no-install-recommends chromium fonts-noto-cjk',
      {
        env: { DEBIAN_FRONTEND: 'noninteractive' },
        quiet: true,
      },
    );
  } else {
    console.log("No Chromium or Chrome found. Installing Playwright's.");
    await run('playwright install chromium');
  }
}
