import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

/** Settings that are of no use one without another. `undefined` if none of them is given. */
export function allOrNone<Name extends string>(
  env: Environment,
  names: Name[],
): Record<Name, string> | undefined {
  const missing = names.filter((name) => !env[name]);
  if (missing.length === names.length) return undefined;
  if (missing.length > 0)
    throw new StartupError(
      `${names.find((name) => env[name])} is set without ${missing.join(' and ')}. Set all of them, or none.`,
    );
  return env as Record<Name, string>;
}
