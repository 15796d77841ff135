import type { Outcome } from '../../platform/commands/command';
import { notingIn, StartupError } from '../../platform/settings/startup-error';

const counted = ({ length }: string[], word: string) =>
  `${length} ${word}${length === 1 ? '' : 's'}`;

export class Findings {
  /** The server would not start, or could not complete a sale. */
  readonly errors: string[] = [];
  /** It would sell, but the broker should know. */
  readonly warnings: string[] = [];

  /** Whatever would stop the start is an error here, in the same words. */
  readonly attempt = notingIn(this.errors);

  async awaiting<Value>(work: Promise<Value>): Promise<Value | undefined> {
    try {
      return await work;
    } catch (error) {
      if (!(error instanceof StartupError)) throw error;
      this.errors.push(...error.message.split('\n'));
    }
  }

  toOutcome(): Outcome {
    const [errors, warnings] = [[...new Set(this.errors)], [...new Set(this.warnings)]];
    const verdict =
      errors.length > 0 ? 'Mend the errors, and run this again.' : 'The server can start and sell.';
    return {
      errors: errors.map((line) => `error: ${line}`),
      lines: [
        ...warnings.map((line) => `warning: ${line}`),
        `${counted(errors, 'error')}, ${counted(warnings, 'warning')}. ${verdict}`,
      ],
    };
  }
}
