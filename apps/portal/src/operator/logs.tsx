import { EXPORT_TYPES, RECORD_KINDS } from '@baodan/api-client';
import { useText as useRecordText } from '../records/texts';
import { formatMoment } from '../shell/format';
import { Table, Whole, withDetail } from '../shell/Table';
import type { TabProps } from './tab';
import { useText } from './texts';

// What an operator only reads.

export function Contacts({ desk }: TabProps) {
  const t = useText();
  return (
    <Table
      label={t('contacts')}
      rows={desk.contacts}
      columns={[
        [t('when'), ({ createdAt }) => <Whole>{formatMoment(createdAt)}</Whole>],
        [t('person'), ({ name, mobile }) => withDetail(name, mobile)],
        [t('message'), ({ message }) => message],
        [t('channel'), ({ channelId }) => channelId],
      ]}
    />
  );
}

const MOST_NAMED = 3;

export function Exports({ desk }: TabProps) {
  const t = useText();
  const ofRecords = useRecordText();
  const nameOf = (what: string) =>
    what === 'quotation' || what === 'endorsement' || what === 'trail'
      ? t(what)
      : ofRecords([...RECORD_KINDS, ...EXPORT_TYPES].find((one) => one === what) ?? 'exportList');
  const named = (all: string[]) =>
    all.slice(0, MOST_NAMED).join(', ') +
    (all.length > MOST_NAMED ? ` +${all.length - MOST_NAMED}` : '');
  return (
    <Table
      label={t('exports')}
      rows={desk.exports}
      columns={[
        [t('when'), ({ createdAt }) => <Whole>{formatMoment(createdAt)}</Whole>],
        [t('by'), ({ by }) => by],
        [t('what'), ({ what, subjects }) => withDetail(nameOf(what), named(subjects))],
      ]}
    />
  );
}
