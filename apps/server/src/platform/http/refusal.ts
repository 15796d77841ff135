import { RETURN_CODE, type Envelope } from '@baodan/api-client';
import type { Problem } from '@baodan/validators';
import { messageFor, type Language } from '@baodan/validators/messages';
import { inLanguage, type Localized } from '../localized';

const MOST_PROBLEMS = 100;

/** `words` stand in for those of its code. */
export type FoundProblem = Problem & { path: string; words?: Localized | undefined };

/** A value that is wrong for a reason which no rule has a code for. */
export const invalidAt = (path: string, words?: Localized): FoundProblem => ({
  path,
  code: 'value.invalid',
  severity: 'error',
  words,
});

interface Details {
  /** 200 unless given: a business refusal is an answer, not a failure of HTTP. */
  status?: number;
  content?: object;
  /** Its name in `/v1`, where its status does not say enough. */
  code?: string;
  /** In seconds. */
  retryAfter?: number;
  /** What the `baodan` command says instead, where it can name the command that helps. */
  atCommand?: string | undefined;
}

/** A "no" that the caller may be told, in words or as a list of problems. */
export class Refusal extends Error {
  constructor(
    readonly kind: Exclude<keyof typeof RETURN_CODE, 'ok'>,
    readonly reason: Localized | FoundProblem[],
    readonly details: Details = {},
  ) {
    super(kind);
  }

  /** In both languages, for a page. Of several problems, the first. */
  get words(): Localized {
    const say = (language: Language) => this.toEnvelope(language).returnMsg;
    return { zh: say('zh-cn'), en: say('en-us') };
  }

  toEnvelope(language: Language): Envelope {
    const { kind, reason, details } = this;
    const refused = { returnCode: RETURN_CODE[kind], success: false };
    if (!Array.isArray(reason)) {
      return {
        ...refused,
        returnMsg: inLanguage(reason, language),
        content: details.content ?? null,
      };
    }
    const problems = reason.map(({ words, ...found }) => ({
      ...found,
      message: words ? inLanguage(words, language) : messageFor(found, language),
    }));
    const content = { ...details.content, problems };
    return { ...refused, returnMsg: problems[0]?.message ?? '', content };
  }
}

/** Keeps only as many as a reply names, so that a million of them can come from a generator. */
export function refuseIfAny(found: Iterable<FoundProblem>, status?: number): void {
  const problems: FoundProblem[] = [];
  let moreProblems = 0;
  for (const problem of found) {
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
    else moreProblems++;
  }
  if (problems.length > 0)
    throw new Refusal('refused', problems, {
      status,
      ...(moreProblems > 0 && { content: { moreProblems } }),
    });
}

/** Does `work`, and has the problems that it refuses with name another request's fields. */
export async function withPaths<Value>(
  pathOf: (path: string) => string,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal && Array.isArray(error.reason))) throw error;
    const problems = error.reason.map((found) => ({ ...found, path: pathOf(found.path) }));
    throw new Refusal(error.kind, problems, error.details);
  }
}

/** What `work` gives, or nothing if it refuses. */
export async function unlessRefused<Value>(
  work: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

export const refused = (zh: string, en: string, atCommand?: string) =>
  new Refusal('refused', { zh, en }, { atCommand });
