import type { Parsed } from './read-yaml';

/** These say which product a file is, and so are never taken from another. */
const OWN = ['codes', 'pageName', 'stopSale'];

type Coded = { code?: unknown } | null;

/** The base's documents in their order, each replaced by the file's own of that code, and then the rest of those. */
function mergeDocuments(base: Coded[], own: Coded[]): Coded[] {
  const merged = base.map((one) => own.find((other) => other?.code === one?.code) ?? one);
  return [...new Set([...merged, ...own])];
}

/** A file with the top-level fields that it lacks taken from its base. `null` drops one. */
export function basedOn(base: Parsed, own: Parsed): Parsed {
  const inherited = Object.entries(base.value).filter(([name]) => !OWN.includes(name));
  const value = { ...Object.fromEntries(inherited), ...own.value };
  const [theirs, ours] = [base.value.documents, own.value.documents] as [Coded[], Coded[]];
  const documents =
    Array.isArray(theirs) && Array.isArray(ours) ? mergeDocuments(theirs, ours) : undefined;
  if (documents) value.documents = documents;
  return {
    value: Object.fromEntries(
      Object.entries(value).filter(([name, field]) => field !== null && name !== 'basedOn'),
    ),
    blame({ path, message }) {
      const inOwn = (_: string, at: string) =>
        `documents[${ours.indexOf(documents?.[Number(at)] ?? null)}]`;
      return own.blame({
        path: documents ? path.replace(/^documents\[(\d+)\]/, inOwn) : path,
        message,
      });
    },
  };
}
