import { isNode, LineCounter, parseDocument, type Document } from 'yaml';
import { ValidationError, type ValidateOptions } from 'yup';
import { StartupError } from '../startup/startup-error';

interface Schema<Value> {
  validateSync: (value: unknown, options: ValidateOptions) => Value;
}

export interface Mistake {
  /** Such as `plans[0].code`. */
  path: string;
  message: string;
}

/** Where a field starts, or for a missing one, where its nearest parent does. */
function offsetOf(document: Document, path: string): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path.match(/[^.[\]]+/g) ?? []) {
    const parent = node as { get?: (key: unknown, keepNode: true) => unknown } | null;
    node = parent?.get?.(key, true) ?? parent?.get?.(Number(key), true);
    if (!isNode(node)) break;
    offset = node.range?.[0] ?? offset;
  }
  return offset;
}

function* mistakesIn<Value>(
  value: unknown,
  schema: Schema<Value>,
  crossCheck: (value: Value) => Iterable<Mistake>,
): Generator<Mistake> {
  try {
    yield* crossCheck(schema.validateSync(value, { strict: true, abortEarly: false }));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    yield* error.inner.map(({ path = '', message }) => ({ path, message }));
  }
}

export interface TextFile {
  name: string;
  source: string;
}

/** A file's value, and the way to report a mistake in it by file, line and field. */
export interface Parsed {
  value: Record<string, unknown>;
  blame: (mistake: Mistake) => StartupError;
}

export function parseYaml(file: TextFile): Parsed {
  const lineCounter = new LineCounter();
  const document = parseDocument(file.source, { lineCounter, prettyErrors: false });
  const failure = (offset: number, message: string) =>
    new StartupError(`${file.name}:${lineCounter.linePos(offset).line}: ${message}`);

  const [syntax] = document.errors;
  if (syntax) throw failure(syntax.pos[0], `not valid YAML: ${syntax.message}`);
  try {
    return {
      value: (document.toJS() ?? {}) as Parsed['value'],
      blame: ({ path, message }) =>
        failure(offsetOf(document, path), `${path || 'the file'} ${message}`),
    };
  } catch (error) {
    throw failure(0, `not valid YAML: ${(error as Error).message}`);
  }
}

/** Throws the first mistake. */
export function checked<Value>(
  { value, blame }: Parsed,
  schema: Schema<Value>,
  crossCheck: (value: Value) => Iterable<Mistake> = () => [],
): Value {
  const [mistake] = mistakesIn(value, schema, crossCheck);
  if (mistake) throw blame(mistake);
  return value as Value;
}
