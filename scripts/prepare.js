// npm runs this in its clone when Baodan is installed from git, and then takes the built server.
import { basename } from 'node:path';

// The build installs with pnpm, which runs this script again.
const isUnderPnpm = basename(process.env.npm_execpath ?? '').startsWith('pnpm');

if (!isUnderPnpm) {
  // npm prepares a clone with --force, which to pnpm means the binaries of every platform.
  delete process.env.npm_config_force;
  await import('./build.js');
}
