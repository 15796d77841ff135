import {
  ApiError,
  compareList,
  listMembers,
  matchLeavers,
  quoteChange,
  type Change,
  type ChangeQuote,
  type Member,
  type Policy,
} from '@baodan/api-client';
import { InsuredTable, type InsuredRow } from '@baodan/ui';
import {
  Card,
  FieldGrid,
  fromListRow,
  newInsured,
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
import { problemsByRow, RefusedRows, type RowProblem } from './RefusedRows';
import { ReviewDialog } from './ReviewDialog';
import { SheetNote, type SheetNews } from './SheetNote';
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
  const [news, setNews] = useState<SheetNews>();
  const [review, setReview] = useState<{ change: Change; quote: ChangeQuote }>();
  const [refused, setRefused] = useState<RowProblem[]>([]);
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
    setRefused([]);
    const quote = await api(quoteChange, change).catch((error: unknown) => {
      setRefused(error instanceof ApiError ? problemsByRow(error.problems, joiners) : []);
      throw error;
    });
    setReview({ change, quote });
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
        {news && <SheetNote {...news} />}
      </Card>
      <Leavers
        policyNo={policyNo}
        on={isDate(effectiveDate) ? effectiveDate : endDate}
        value={leavers}
        onChange={setLeavers}
      />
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
      {refused.length > 0 && <RefusedRows problems={refused} />}
      {review && (
        <ReviewDialog api={api} policy={policy} {...review} onClose={() => setReview(undefined)} />
      )}
      {codeDialog}
    </>
  );
}
