// Apart from the loader, which a first price waits for. It arrives long before React does.
import type { Mount } from '../link';

export const VIEWS = import.meta.glob<{ mount: Mount }>(['./*.tsx', '!./{checkout,offer}.tsx'], {
  base: '../views',
});
