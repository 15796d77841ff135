import type { BillDay } from '@baodan/api-client/internal/office';
import { StatusTag } from '@baodan/ui/internal/shell';
import { useText } from './texts';

/** How a day stands. A bill that is not all there never simply agrees. */
export function Result({
  bill: { parts, isProvisional, openDifferences: open, quietDifferences },
}: {
  bill: BillDay;
}) {
  const t = useText();
  const [part, other] = parts;
  if (!part)
    return (
      <StatusTag $tone={open > 0 ? 'danger' : 'plain'} $hollow>
        {t('noBill')}
      </StatusTag>
    );
  if (open > 0) return <StatusTag $tone="danger">{t('differs', { open })}</StatusTag>;
  if (!other) return <StatusTag $tone="warn">{t(`${part}Only`)}</StatusTag>;
  return (
    <StatusTag $tone={quietDifferences > 0 ? 'plain' : 'good'} $hollow={isProvisional}>
      {t(quietDifferences > 0 ? 'nothingOpen' : 'agrees')}
      {isProvisional && ` · ${t('soFar')}`}
    </StatusTag>
  );
}
