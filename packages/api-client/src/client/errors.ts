import type { Envelope, PathProblem } from '../contract/envelope';
import { describeStatus, textOf } from './texts';

/** No reply came: the server is unreachable, or took too long. */
export class NetworkError extends Error {
  override readonly name = 'NetworkError';
}

/** The server answered, and the answer is no. The message is fit to show. */
export class ApiError extends Error {
  override readonly name: string = 'ApiError';
  readonly returnCode: string | undefined;
  readonly content: unknown;
  readonly problems: PathProblem[];

  constructor(
    readonly status: number,
    readonly envelope: Partial<Envelope>,
    message = envelope.returnMsg || envelope.message || envelope.error,
  ) {
    super(message);
    this.returnCode = envelope.returnCode?.toString();
    this.content = envelope.content;
    this.problems = (envelope.content as { problems?: PathProblem[] } | null)?.problems ?? [];
  }
}

/** A failing HTTP status. The message is a notification's title, and `description` its text. */
export class HttpError extends ApiError {
  override readonly name = 'HttpError';
  readonly description: string;

  /** `path` has no query, which may hold a password. */
  constructor(status: number, envelope: Partial<Envelope>, path: string, language?: string) {
    const title = `${textOf('requestError', language)} ${status}: ${path}`;
    super(status, envelope, status === 401 ? textOf('signedOut', language) : title);
    this.description = describeStatus(status, language) ?? textOf('serverError', language);
  }
}
