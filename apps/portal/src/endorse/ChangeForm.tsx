import {
  compareList,
  listMembers,
  matchLeavers,
  quoteChange,
  type Change,
  type ChangeQuote,
  type ListComparison,
  type Member,
  type Policy,
} from '@baodan/api-client';
import { InsuredTable, type InsuredRow } from '@baodan/ui';
import {
  Card,
  FieldGrid,
  fromListRow,
  newInsured,
  Note,
  Row,
  rowFromWire,
  Small,
  Soft,
  Stack,
  TextField,
  Title,
  toPerson,
  useCall,
  useProvingApi,
  useServer,
} from '@baodan/ui/internal/shell';
import { addDays, chinaDate, isDate } from '@baodan/validators';
import { useState } from 'react';
import { ActionButton } from '../shell/ActionButton';
import { SHEETS, UploadButton } from '../shell/UploadButton';
import { Leavers } from './Leavers';
import { ReviewDialog } from './ReviewDialog';
import { useText } from './texts';

/** Tomorrow, or the nearest day of cover. */
const usualDate = ({ startDate, endDate }: Policy) =>
  [startDate, addDays(chinaDate(new Date()), 1), endDate].sort()[1] ?? endDate;

export function ChangeForm({ policy }: { policy: Policy }) {
  const t = useText();
  const { policyNo, family, startDate, endDate } = policy;
  const [api, codeDialog] = useProvingApi(useServer(), policy.policyId);
  const tiers = useCall(listMembers, { policyNo }).value?.tiers;
  const [effectiveDate, setEffectiveDate] = useState(() => usualDate(policy));
  const [leavers, setLeavers] = useState<Member[]>([]);
  const [joiners, setJoiners] = useState<InsuredRow[]>([]);
  const [news, setNews] = useState<ListComparison & { kind: 'compared' | 'matched' }>();
  const [review, setReview] = useState<{ change: Change; quote: ChangeQuote }>();
  const sheetOf = (multipartFile: File) => ({
    policyNo,
    multipartFile,
    effectiveDate: isDate(effectiveDate) ? effectiveDate : undefined,
  });

  async function takeWholeList(file: File) {
    const found = await api(compareList, sheetOf(file));
    setLeavers(found.leavers);
    setJoiners(found.joiners.map((row) => newInsured(fromListRow(rowFromWire(row)))));
    setNews({ ...found, kind: 'compared' });
  }

  async function takeLeavers(file: File) {
    const found = await api(matchLeavers, sheetOf(file));
    setLeavers((now) => [
      ...new Map([...now, ...found.leavers].map((one) => [one.memberId, one])).values(),
    ]);
    setNews({ ...found, kind: 'matched' });
  }

  async function price() {
    const change = {
      policyNo,
      effectiveDate,
      leaverIds: leavers.map(({ memberId }) => memberId),
      salInsuredList: joiners.map((row) => toPerson(row, { family, asks: [] })),
    };
    setReview({ change, quote: await api(quoteChange, change) });
  }

  return (
    <>
      <Card>
        <FieldGrid>
          <TextField
            type="date"
            label={t('effectiveDate')}
            min={startDate}
            max={endDate}
            value={effectiveDate}
            onChange={setEffectiveDate}
          />
        </FieldGrid>
        <Soft>{t('dateHint')}</Soft>
        <Row>
          <UploadButton accept={SHEETS} send={takeWholeList}>
            {t('wholeList')}
          </UploadButton>
          <UploadButton accept={SHEETS} send={takeLeavers}>
            {t('leaverList')}
          </UploadButton>
        </Row>
        <Small>{t('sheetLead')}</Small>
        {news && (
          <Note $tone={news.unknown.length > 0 ? 'warn' : 'good'} role="status">
            {t(news.kind, {
              joiners: news.joiners.length,
              leavers: news.leavers.length,
              unchanged: news.unchanged,
            })}{' '}
            {news.unknown.length > 0 && t('unknown', { names: news.unknown.join(', ') })}
          </Note>
        )}
      </Card>
      <Leavers policy={policy} value={leavers} onChange={setLeavers} />
      <Stack $gap={2}>
        <Title>{t('joiners')}</Title>
        {tiers && <Soft>{t('tiers', { names: tiers.map(({ name }) => name).join(' / ') })}</Soft>}
        <InsuredTable product={policy.productCode} value={joiners} onChange={setJoiners} />
      </Stack>
      <Row>
        <ActionButton look="primary" work={price}>
          {t('quote')}
        </ActionButton>
      </Row>
      {review && <ReviewDialog api={api} {...review} onClose={() => setReview(undefined)} />}
      {codeDialog}
    </>
  );
}
