import { editDistance } from '../../intake/recognition/text/edit-distance';
import type { Environment } from '../../platform/settings/environment';
import { isSetting, SETTING_NAMES } from '../../platform/settings/names';
import type { Findings } from './findings';

const BYTE_ORDER_MARK = '\uFEFF';
const SAVE_AGAIN = 'Save the settings file as UTF-8 with no BOM, and with LF line ends.';

/** The database knows these to the byte, so to tidy one is to change it. */
const SECRETS = ['BAODAN_SECRET', 'BAODAN_OLD_SECRET'];

/** Other programs' variables are often a letter from `PORT` or `HOST`. */
const LONG_NAMES = SETTING_NAMES.filter((name) => name.includes('_'));

function checkName(name: string, { errors, warnings }: Findings): void {
  if (name.startsWith(BYTE_ORDER_MARK) && isSetting(name.slice(1)))
    return void errors.push(
      `${name.slice(1)} follows a byte order mark, so it is not read. ${SAVE_AGAIN}`,
    );
  const upper = name.toUpperCase();
  const isOurs = upper.startsWith('BAODAN_');
  const [nearest] = LONG_NAMES.map((known) => ({ known, away: editDistance(upper, known) }))
    .filter(({ away }) => away <= (isOurs ? 4 : 2))
    .sort((one, other) => one.away - other.away);
  const advice = nearest ? `Did you mean ${nearest.known}?` : 'Remove it.';
  // A line with no "=" can arrive as a name, with its secret in it.
  if (isOurs || nearest)
    warnings.push(`${/^\w*/.exec(name)?.[0]} is no setting, and is ignored. ${advice}`);
}

function strayIn(value: string): [what: string, advice: string] | undefined {
  if (value.endsWith('\r')) return ['a Windows line end', SAVE_AGAIN];
  if (value !== value.trim()) return ['a space or line break at one end', 'Remove it.'];
  if (/^(["']).*\1$/s.test(value)) return ['quotation marks as part of its value', 'Remove them.'];
}

const tidy = (value: string) => value.trim().replace(/^(["'])(.*)\1$/s, '$2');

/** Gives the settings as they were meant, so that one badly saved file hides no other mistake. */
export function checkEnvironment(env: Environment, findings: Findings): Environment {
  const meant = { ...env };
  const strays = new Map<string, string[]>();
  for (const [name, value = ''] of Object.entries(env)) {
    if (!isSetting(name)) checkName(name, findings);
    if (name.startsWith(BYTE_ORDER_MARK)) meant[name.slice(1)] ??= tidy(value);
    // Around a key, space does no harm.
    const isKey = /^\s*(?:-----BEGIN|MII)/.test(value) && !SECRETS.includes(name);
    const [what, advice] = (isSetting(name) && !isKey && strayIn(value)) || [];
    if (!what) continue;
    if (SECRETS.includes(name) && tidy(value)) {
      findings.warnings.push(
        `${name} has ${what}, which counts as part of the secret. Before the first start, mend it. Afterwards, that is a change of secret.`,
      );
      continue;
    }
    meant[name] = tidy(value);
    const finding = `${what}. ${advice}`;
    strays.set(finding, [...(strays.get(finding) ?? []), name]);
  }
  for (const [finding, names] of strays)
    findings.errors.push(
      `${names.join(', ')} ${names.length > 1 ? 'each have' : 'has'} ${finding}`,
    );
  return meant;
}
