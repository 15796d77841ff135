import { listEarlierTravellers, sendSmsCode, type EarlierTraveller } from '@baodan/api-client';
import { checkMobile, checkSmsCode, cleanIdNumber, cleanPhone } from '@baodan/validators';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useServer } from '../../base/provider/use-api';
import { ActionForm } from '../../controls/ActionForm';
import { Button } from '../../controls/Button';
import { Checkbox } from '../../controls/Checkbox';
import { Dialog } from '../../controls/Dialog';
import { ErrorText } from '../../controls/ErrorText';
import { TextField } from '../../controls/TextField';
import { Row, Soft, Stack } from '../../controls/layout';
import { SmsCodeField } from '../../controls/sms-code/SmsCodeField';
import { bindText } from '../../fields/person/binding';
import { useOwnForm } from '../../fields/person/use-form';
import { PrivacyLink } from '../../order/consent/PrivacyLink';
import type { Sale } from '../../order/sale';
import { useSale } from '../../order/use-sale';
import { productQuery } from '../../order/wire';
import { useText } from './texts';
import { withTravellers, type Recalled } from './with-travellers';

function Proof({ sale, onRecall }: { sale: Sale; onRecall: (recalled: Recalled) => void }) {
  const t = useText();
  const api = useServer();
  const form = useOwnForm(
    { phone: sale.store.getState().draft.holder.mobile, code: '' },
    ({ phone, code }) => ({ phone: checkMobile(phone), code: checkSmsCode(code) }),
  );
  const phone = cleanPhone(form.value.phone);
  async function recall() {
    const asked = { ...productQuery(sale.settings), phone, code: form.value.code };
    onRecall({ phone, people: await api(listEarlierTravellers, asked) });
  }
  // With no path, Enter in a field does not place the order around the dialog.
  return (
    <ActionForm action={t('find')} check={form.check} onSubmit={recall}>
      <Soft>{t('lead')}</Soft>
      <TextField
        label={t('phone')}
        type="tel"
        autoComplete="tel"
        {...bindText(form, 'phone', cleanPhone)}
        path={undefined}
      />
      <SmsCodeField
        key={phone}
        send={() => api(sendSmsCode, { phone }).then(() => phone)}
        {...bindText(form, 'code', cleanIdNumber)}
        path={undefined}
      />
      <PrivacyLink />
    </ActionForm>
  );
}

const Lead = styled(Soft)`
  && {
    outline: 0;
  }
`;

const takeFocus = (element: HTMLElement | null) => element?.focus();

interface PickerProps {
  people: EarlierTraveller[];
  onPick: (picked: EarlierTraveller[]) => void;
  onOtherPhone: () => void;
}

function Picker({ people, onPick, onOtherPhone }: PickerProps) {
  const t = useText();
  const [ticked, setTicked] = useState(people.length === 1 ? people : []);
  const [isTried, setTried] = useState(false);
  const pick = () =>
    ticked.length > 0 ? onPick(people.filter((one) => ticked.includes(one))) : setTried(true);
  return (
    <Stack $gap={2}>
      <Lead ref={takeFocus} tabIndex={-1}>
        {t(people.length > 0 ? 'choose' : 'none')}
      </Lead>
      {people.map((one) => (
        <Checkbox
          key={one.idNumber}
          label={t('person', { name: one.name, ending: one.idNumber.slice(-4) })}
          checked={ticked.includes(one)}
          onChange={(isOn) =>
            setTicked(isOn ? [...ticked, one] : ticked.filter((other) => other !== one))
          }
        />
      ))}
      {isTried && ticked.length === 0 && <ErrorText>{t('tickOne')}</ErrorText>}
      <Row>
        {people.length > 0 && (
          <Button look="primary" onClick={pick}>
            {t('add')}
          </Button>
        )}
        <Button look="link" onClick={onOtherPhone}>
          {t('otherPhone')}
        </Button>
      </Row>
    </Stack>
  );
}

interface TravellersDialogProps {
  recalled: Recalled | undefined;
  onRecall: (recalled: Recalled | undefined) => void;
  onClose: () => void;
}

export function TravellersDialog({ recalled, onRecall, onClose }: TravellersDialogProps) {
  const t = useText();
  const sale = useSale();
  if (!sale) return null;
  return (
    <Dialog title={t('title')} width={440} onClose={onClose}>
      {recalled ? (
        <Picker
          people={recalled.people}
          onOtherPhone={() => onRecall(undefined)}
          onPick={(picked) => {
            sale.store.setState(({ draft, offer, filledIn = 0 }) => ({
              draft: withTravellers(draft, recalled, picked, offer),
              refused: [],
              filledIn: filledIn + 1,
            }));
            onClose();
          }}
        />
      ) : (
        <Proof sale={sale} onRecall={onRecall} />
      )}
    </Dialog>
  );
}
