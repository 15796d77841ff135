import { isPlainText } from '@baodan/api-client/schemas';
import { ArraySchema, ObjectSchema, ValidationError, type Schema } from 'yup';
import type { Localized } from '../localized';
import { Refusal, type FoundProblem } from './refusal';

// yup takes a third of a millisecond over an object, and reads all of a list before it counts it.
// So objects, lists and plain text are walked here, and yup judges every other value.

/** For a list that states no limit. Between 9,999 people and this, the rules have better words. */
const MOST_ITEMS = 20_000;
/** The first are enough to go on, and a body of nothing but mistakes must not take long. */
const MOST_PROBLEMS = 50;

const TEXT_TESTS = new Set(['max', 'storable', 'exact', 'required']);

const tooMany = (most: number) => ({
  zh: `最多 ${most} 项，请分批提交`,
  en: `A list may have ${most} items at most. Send it in parts.`,
});
const tooLong = (most: number) => ({
  zh: `最多 ${most} 个字符`,
  en: `This may have ${most} characters at most.`,
});

type Note = (path: string, words?: Localized) => void;
type Reader = (value: unknown, path: string, note: Note) => unknown;

const testsOf = ({ tests }: Schema) => tests.map(({ OPTIONS }) => OPTIONS?.name ?? '');

const boundOf = ({ tests }: Schema, name: 'min' | 'max') =>
  tests.find(({ OPTIONS }) => OPTIONS?.name === name)?.OPTIONS?.params?.[name] as
    number | undefined;

const within = (path: string, part = '') =>
  path && part && !part.startsWith('[') ? `${path}.${part}` : path + part;

function byYup(schema: Schema): Reader {
  const judge: Reader = (value, path, note) => {
    try {
      return schema.validateSync(value, { abortEarly: false }) as unknown;
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      for (const inner of error.inner) note(within(path, inner.path));
    }
  };
  // Most fields of most rows are left out, and what that comes to never changes.
  const blanks = new Map<unknown, unknown>();
  for (const blank of [undefined, null]) {
    const mistakes: string[] = [];
    const read = judge(blank, '', (path) => mistakes.push(path));
    if (mistakes.length === 0 && typeof read !== 'object') blanks.set(blank, read);
  }
  return (value, path, note) => (blanks.has(value) ? blanks.get(value) : judge(value, path, note));
}

function textReader(schema: Schema, otherwise: Reader): Reader {
  const tests = testsOf(schema);
  const most = boundOf(schema, 'max') ?? Infinity;
  const least = tests.includes('required') ? 1 : 0;
  const isPlain = tests.every((name) => TEXT_TESTS.has(name)) && !schema.describe().oneOf.length;
  return (value, path, note) => {
    const isExact =
      typeof value === 'boolean' || (typeof value === 'number' && value <= Number.MAX_SAFE_INTEGER);
    const text = isExact ? String(value) : value;
    if (typeof text !== 'string') return otherwise(value, path, note);
    if (text.length > most) return note(path, tooLong(most));
    return isPlain && text.length >= least && isPlainText(text)
      ? text
      : otherwise(value, path, note);
  };
}

function listReader(schema: Schema, item: Reader, otherwise: Reader): Reader {
  const [least, most] = [boundOf(schema, 'min') ?? 0, boundOf(schema, 'max') ?? MOST_ITEMS];
  return (value, path, note) => {
    if (!Array.isArray(value) || value.length < least) return otherwise(value, path, note);
    if (value.length > most) return note(path, tooMany(most));
    return value.map((one, at) => item(one, `${path}[${at}]`, note));
  };
}

function objectReader(fields: [string, Reader][], otherwise: Reader): Reader {
  return (value, path, note) => {
    if (typeof value !== 'object' || !value || Array.isArray(value) || value instanceof Blob)
      return otherwise(value, path, note);
    const read: Record<string, unknown> = {};
    for (const [name, reader] of fields) {
      const field = reader((value as typeof read)[name], path ? `${path}.${name}` : name, note);
      if (field !== undefined) read[name] = field;
    }
    return read;
  };
}

const readers = new WeakMap<object, Reader>();

function makeReader(schema: Schema): Reader {
  if (schema.type === 'lazy')
    return (value, path, note) => readerOf(schema.resolve({ value }))(value, path, note);
  const otherwise = byYup(schema);
  if (schema.type === 'string') return textReader(schema, otherwise);
  if (testsOf(schema).some((name) => name !== 'min' && name !== 'max')) return otherwise;
  if (schema instanceof ArraySchema)
    return listReader(schema, readerOf(schema.innerType as Schema), otherwise);
  if (!(schema instanceof ObjectSchema)) return otherwise;
  const fields = Object.entries(schema.fields as Record<string, Schema>);
  return objectReader(
    fields.map(([name, field]) => [name, readerOf(field)]),
    otherwise,
  );
}

function readerOf(schema: Schema): Reader {
  const reader = readers.get(schema) ?? makeReader(schema);
  readers.set(schema, reader);
  return reader;
}

/** A request's values as its schema casts them. Refuses with the path of each that does not fit. */
export function readInput<Input>(schema: Schema<Input>, given: unknown): Input {
  const problems: FoundProblem[] = [];
  const refusal = () => new Refusal('refused', problems, { status: 400 });
  const input = readerOf(schema)(given, '', (path, words) => {
    if (problems.some((noted) => noted.path === path)) return;
    problems.push({ path, code: 'value.invalid', severity: 'error', words });
    if (problems.length === MOST_PROBLEMS) throw refusal();
  });
  if (problems.length > 0) throw refusal();
  return input as Input;
}
