import type { Environment, Settings } from '../../startup/settings';
import type { Gateways } from './gateway';

/** The adapters for the merchant accounts that the environment gives. */
export function liveGateways(env: Environment, settings: Settings): Gateways {
  void [env, settings];
  return {};
}
