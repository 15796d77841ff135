import type { ContentOf } from '@baodan/api-client';
import {
  confirmSecondFactor,
  endSecondFactor,
  getOwnLogin,
  offerSecondFactor,
} from '@baodan/api-client/internal/office';
import {
  ActionForm,
  Loaded,
  QrCode,
  Row,
  Soft,
  Spread,
  StatusTag,
  Title,
  useRequest,
  useServer,
} from '@baodan/ui/internal/shell';
import { useState } from 'react';
import { Code } from '../partner/Code';
import { CodeField } from '../session/CodeField';
import { DialogButton } from '../shell/DialogButton';
import { showToast } from '../shell/messages';
import { useEdits } from '../shell/use-edits';
import { PresentPassword } from './PasswordForm';
import { useText } from './texts';

const BLANK = { password: '', oneTimeCode: '' };

function TurnOn({ onDone }: { onDone: () => void }) {
  const [t, api, { value, bind }] = [useText(), useServer(), useEdits(BLANK)];
  const { password, oneTimeCode } = value;
  const [offer, setOffer] = useState<ContentOf<typeof offerSecondFactor>>();
  return offer ? (
    <ActionForm
      action={t('turnOn')}
      onSubmit={() => api(confirmSecondFactor, { oneTimeCode }).then(onDone)}
    >
      <Soft>{t('scan')}</Soft>
      <QrCode text={offer.uri} label={t('qr')} />
      <Code name={t('secret')} text={offer.secret.replace(/.{4}(?=.)/g, '$& ')} />
      <CodeField {...bind('oneTimeCode')} />
    </ActionForm>
  ) : (
    <ActionForm
      action={t('next')}
      onSubmit={() => api(offerSecondFactor, { password }).then(setOffer)}
    >
      <PresentPassword {...bind('password')} />
    </ActionForm>
  );
}

function TurnOff({ onDone }: { onDone: () => void }) {
  const [t, api, { value, bind }] = [useText(), useServer(), useEdits(BLANK)];
  return (
    <ActionForm action={t('turnOff')} onSubmit={() => api(endSecondFactor, value).then(onDone)}>
      <PresentPassword {...bind('password')} />
      <CodeField {...bind('oneTimeCode')} />
    </ActionForm>
  );
}

export function SecondFactor() {
  const [t, answer] = [useText(), useRequest(getOwnLogin, {})];
  const isOn = answer.value?.hasSecondFactor;
  const Form = isOn ? TurnOff : TurnOn;
  const done = (close: () => void) => () => {
    close();
    showToast({ tone: 'good', text: t(isOn ? 'turnedOff' : 'turnedOn') });
    answer.askAgain();
  };
  return (
    <>
      <Spread>
        <Title>{t('twoStep')}</Title>
        {answer.value && (
          <StatusTag $tone={isOn ? 'good' : 'plain'}>{t(isOn ? 'on' : 'off')}</StatusTag>
        )}
      </Spread>
      <Loaded answer={answer}>
        {() => (
          <>
            <Soft>{t(isOn ? 'onLead' : 'offLead')}</Soft>
            <Row>
              <DialogButton label={t(isOn ? 'turnOff' : 'turnOn')}>
                {(close) => <Form onDone={done(close)} />}
              </DialogButton>
            </Row>
          </>
        )}
      </Loaded>
    </>
  );
}
