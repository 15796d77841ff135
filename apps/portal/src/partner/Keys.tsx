import { addChannelKey, revokeChannelKey, type ChannelKey } from '@baodan/api-client';
import { Note, Row, Soft, useServer } from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { ActionButton } from '../shell/ActionButton';
import { ConfirmButton } from '../shell/ConfirmButton';
import { formatMoment } from '../shell/format';
import { Table, Whole, withDetail } from '../shell/Table';
import { Code } from './Code';
import type { TabProps } from './tab';
import { useText } from './texts';

interface KeyListProps {
  keys: ChannelKey[];
  sandbox?: boolean;
  onAdd: () => Promise<{ id: string; key: string }>;
  onRevoke: (keyId: string) => Promise<unknown>;
  reload: () => void;
}

export function KeyList({ keys, sandbox, onAdd, onRevoke, reload }: KeyListProps) {
  const t = useText();
  const [made, setMade] = useState<{ id: string; key: string }>();
  const nameOf = ({ prefix }: ChannelKey) => (prefix ? `${prefix}…` : t('firstKey'));
  const revoke = (keyId: string) =>
    onRevoke(keyId)
      .finally(reload)
      .then(() => keyId === made?.id && setMade(undefined));
  return (
    <>
      {made && (
        <>
          <Note $tone="warn" role="alert">
            {t('shownOnce')}
          </Note>
          <Code name={t('key')} text={made.key} />
        </>
      )}
      <Table
        label={t('keys')}
        rows={keys}
        columns={[
          [
            t('key'),
            (key) =>
              withDetail(
                <Whole>{nameOf(key)}</Whole>,
                key.createdAt && t('madeAt', { at: formatMoment(key.createdAt) }),
              ),
          ],
          [t('usedAt'), ({ usedAt }) => (usedAt ? formatMoment(usedAt) : t('notUsed'))],
          keys.length > 1 && [
            t('action'),
            (key) => (
              <ConfirmButton key={key.id} label={t('revoke')} work={() => revoke(key.id)}>
                {t('revokeLead', { key: nameOf(key) })}
                {sandbox && !key.prefix && <Note $tone="warn">{t('sandboxKey')}</Note>}
                {keys.some((other) => other !== key && !other.usedAt) && (
                  <Note $tone="warn">{t('otherUnused')}</Note>
                )}
              </ConfirmButton>
            ),
          ],
        ]}
      />
      <Row>
        <ActionButton
          look="primary"
          disabled={keys.length > 1}
          work={() => onAdd().then(setMade).finally(reload)}
        >
          {t('addKey')}
        </ActionButton>
      </Row>
      {keys.length > 1 && !made && <Soft>{t('twoKeys')}</Soft>}
    </>
  );
}

export function Keys({ account: { keys, sandbox }, reload }: TabProps) {
  const [t, api] = [useText(), useServer()];
  return (
    <>
      <Soft>{t('keysLead')}</Soft>
      <KeyList
        {...{ keys, sandbox, reload }}
        onAdd={() => api(addChannelKey, {})}
        onRevoke={(keyId) => api(revokeChannelKey, { keyId })}
      />
    </>
  );
}
