// The worker's entry. Only through this file are the optional packages loaded.
import type { IsoDate, Problem } from '@baodan/validators';
import { READERS, type FieldOf, type Kind } from './documents/kinds';
import { LOOKS } from './looks';
import { readDocument } from './read-document';
import { withDoubts } from './text/reading';
import { hasSeal } from './vision/find-seal';
import { openPicture } from './vision/picture';

export interface RecognitionTask {
  kind: Kind | 'seal';
  bytes: Uint8Array;
  today: IsoDate;
}

export type Recognized<K extends RecognitionTask['kind']> = K extends Kind
  ? Record<FieldOf<K>, string> & { doubtful: FieldOf<K>[] }
  : { hasSeal: boolean };

export type Outcome = { recognized: object } | { problem: Problem };

export default async function recognize({ kind, bytes, today }: RecognitionTask): Promise<Outcome> {
  const views = await openPicture(bytes);
  if ('code' in views) return { problem: views };
  if (kind === 'seal') return { recognized: { hasSeal: hasSeal(views.red, await views.grey()) } };
  const fields = await readDocument(views, LOOKS[kind], (page) => READERS[kind](page, today));
  return fields && Object.values(fields).some(({ value }) => value)
    ? { recognized: withDoubts(fields) }
    : { problem: { code: 'image.nothingFound', severity: 'error' } };
}
