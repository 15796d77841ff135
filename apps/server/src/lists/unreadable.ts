import type { Problem } from '@baodan/validators';

/** Why a file cannot be read as a list at all. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(code: Problem['code'], params?: Problem['params']) {
    super(code);
    this.problem = { code, severity: 'error', params };
  }
}
