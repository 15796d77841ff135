import { fileURLToPath } from 'node:url';

/** A folder that ships with this package. Works from `src/` and from the bundle in `dist/`. */
export function packageFolder(name: 'migrations' | 'products' | 'public'): string {
  return fileURLToPath(new URL(`../${name}`, import.meta.url));
}
