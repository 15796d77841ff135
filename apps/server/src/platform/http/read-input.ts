import type { FastifyRequest, FastifySchemaValidationError as Mistake } from 'fastify';
import type { Schema } from 'yup';
import type { Localized } from '../localized';
import { invalidAt, refuseIfAny, type FoundProblem } from './refusal';
import { validatorSchemaOf } from './validator';

const WORDS: Record<string, (most: number) => Localized> = {
  maxItems: (most) => ({
    zh: `最多 ${most} 项，请分批提交`,
    en: `A list may have ${most} items at most. Send it in parts.`,
  }),
  maxLength: (most) => ({
    zh: `最多 ${most} 个字符`,
    en: `This may have ${most} characters at most.`,
  }),
};

const oneOf = (values: string): Localized => ({
  zh: `应为以下之一：${values}`,
  en: `This must be one of: ${values}.`,
});

/** Such as `salInsuredList[2].name`. */
const pathOf = ({ instancePath, params: { missingProperty, tag } }: Mistake) =>
  [instancePath, missingProperty ?? tag]
    .filter(Boolean)
    .join('/')
    .replace(/\/(\d+)/g, '[$1]')
    .replaceAll('/', '.')
    .replace(/^\./, '');

/** One for each field. */
function* problemsOf(mistakes: Mistake[]): Generator<FoundProblem> {
  const seen = new Set<string>();
  for (const mistake of mistakes) {
    const path = pathOf(mistake);
    // An `if` only sums up the mistakes before it.
    if (mistake.keyword === 'if' || seen.has(path)) continue;
    seen.add(path);
    const { limit, allowedValues } = mistake.params;
    const words = Array.isArray(allowedValues)
      ? oneOf(allowedValues.join(', '))
      : WORDS[mistake.keyword]?.(Number(limit));
    yield invalidAt(path, words);
  }
}

/**
 * Gives the function that reads a request's values, in place. It checks only their shape, so that a
 * person's mistakes get the rules' own words, and refuses with the path of each that does not fit.
 */
export function inputReader<Input>(schema: Schema<Input>) {
  let jsonSchema: Record<string, unknown> | undefined;
  return (request: FastifyRequest, given: unknown): Input => {
    const validate = request.compileValidationSchema(
      (jsonSchema ??= { ...validatorSchemaOf(schema) }),
    );
    if (!validate(given)) refuseIfAny(problemsOf(validate.errors ?? []), 400);
    return given as Input;
  };
}
