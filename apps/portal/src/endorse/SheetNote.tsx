import type { ListComparison } from '@baodan/api-client';
import { Note } from '@baodan/ui/internal/shell';
import { useText } from './texts';

export type SheetNews = ListComparison & { kind: 'compared' | 'matched' };

/** What was made of an uploaded sheet. */
export function SheetNote({ kind, joiners, leavers, unchanged, ...names }: SheetNews) {
  const t = useText();
  const doubts = (['unknown', 'assumed'] as const).filter((doubt) => names[doubt].length > 0);
  return (
    <Note $tone={doubts.length > 0 ? 'warn' : 'good'} role="status">
      {t(kind, { joiners: joiners.length, leavers: leavers.length, unchanged })}
      {doubts.map((doubt) => (
        <p key={doubt}>{t(doubt, { names: names[doubt].join(', ') })}</p>
      ))}
    </Note>
  );
}
