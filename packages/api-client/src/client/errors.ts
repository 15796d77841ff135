import type { Envelope, PathProblem } from '../contract/envelope';

/** No reply came: the server is unreachable, or took too long. */
export class NetworkError extends Error {
  override readonly name = 'NetworkError';
}

/** The server answered, and the answer is no. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly returnCode: string | undefined;
  readonly content: unknown;
  readonly problems: PathProblem[];

  constructor(
    readonly status: number,
    envelope: Partial<Envelope>,
  ) {
    super(envelope.returnMsg || `HTTP ${status}`);
    this.returnCode = envelope.returnCode;
    this.content = envelope.content;
    this.problems = (envelope.content as { problems?: PathProblem[] } | null)?.problems ?? [];
  }
}
