import type { Settings } from '../../platform/settings/settings';
import { StartupError } from '../../platform/settings/startup-error';

/** The name under which a database keeps the mode that it was made in. */
export const MODE = 'mode';

export const modeOf = ({ sandbox }: Settings) => ({ mode: sandbox ? 'sandbox' : 'production' });

/** Test orders must never turn into real ones, nor real ones be paid at a simulated cashier. */
export function requireSameMode(made: { mode: string }, settings: Settings): void {
  const { mode } = modeOf(settings);
  if (made.mode !== mode)
    throw new StartupError(
      `This database was made in ${made.mode} mode. Use another for ${mode}. Check BAODAN_MODE and DATABASE_URL.`,
    );
}
