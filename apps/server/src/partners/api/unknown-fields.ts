import type { PartnerSchema } from '@baodan/api-client/internal/partner';
import { ArraySchema, ObjectSchema } from 'yup';
import { invalidAt, type FoundProblem } from '../../platform/http/refusal';
import { say } from '../../platform/localized';

const fieldsOf = (schema: unknown): Record<string, unknown> =>
  schema instanceof ObjectSchema ? schema.fields : {};

function* strangers(given: string[], schema: unknown, prefix = ''): Generator<FoundProblem> {
  const fields = fieldsOf(schema);
  const names = Object.keys(fields).filter((name) => name !== 'id');
  const words = say(
    `没有这个字段。可用的字段有：${names.join('、')}`,
    `There is no such field. Here there can be ${names.join(', ')}.`,
  );
  for (const name of given)
    if (!Object.hasOwn(fields, name)) yield invalidAt(prefix + name.slice(0, 100), words);
}

/** Fields that would otherwise be dropped, where the caller would then believe something untrue. No call drops `preview`. */
export function* unknownFields({ input, isStrict }: PartnerSchema, given: object) {
  const names = Object.keys(given);
  yield* strangers(isStrict ? names : names.filter((name) => name === 'preview'), input);
  const [schema, { correct }] = [fieldsOf(input).correct, given as { correct?: unknown }];
  if (schema instanceof ArraySchema && Array.isArray(correct))
    for (const [at, one] of correct.entries())
      if (one instanceof Object)
        yield* strangers(Object.keys(one as object), schema.innerType, `correct[${at}].`);
}
