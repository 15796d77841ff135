import { fileURLToPath } from 'node:url';

/** False in the bundle, whose files all lie directly in `dist/`. */
export const isSource = import.meta.url.endsWith('.ts');

/** A folder that ships with this package. */
export function packageFolder(name: 'migrations' | 'products' | 'public' | 'tour'): string {
  return fileURLToPath(new URL(`${isSource ? '../..' : '..'}/${name}`, import.meta.url));
}
