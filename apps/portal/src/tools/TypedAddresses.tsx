import { resolveAddresses, resolveRegionCodes, type ResolvedAddress } from '@baodan/api-client';
import { ActionForm, controlBox, Field, useOwnForm, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { styled } from 'styled-components';
import { AddressResults } from './AddressResults';
import { useText } from './texts';

const Lines = styled.textarea`
  ${controlBox}
  height: 160px;
  padding-block: 8px;
  resize: vertical;
`;

const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

export function TypedAddresses({ kind }: { kind: 'addresses' | 'codes' }) {
  const [t, api] = [useText(), useServer()];
  const [rows, setRows] = useState<ResolvedAddress[]>();
  const form = useOwnForm({ text: '' }, ({ text }) => ({
    text: text.trim() ? undefined : { code: 'list.empty', severity: 'error' },
  }));
  const convert = () =>
    api(kind === 'codes' ? resolveRegionCodes : resolveAddresses, {
      list: linesOf(form.value.text),
    }).then(setRows);
  return (
    <>
      <ActionForm action={t('convert')} check={form.check} onSubmit={convert}>
        <Field label={t(kind)} {...form.messages.of('text')}>
          {(control) => (
            <Lines
              {...control}
              value={form.value.text}
              onChange={({ target }) => form.change({ text: target.value })}
            />
          )}
        </Field>
      </ActionForm>
      {rows && <AddressResults rows={rows} />}
    </>
  );
}
