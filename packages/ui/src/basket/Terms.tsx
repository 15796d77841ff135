import type { OfferConsent, OfferedDocument, PricedOffer } from '@baodan/api-client';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../controls/Button';
import { Tick, TickLabel } from '../controls/Choice';
import { Small } from '../controls/layout';
import { webAddress } from '../controls/web-address';
import { PolicyLink } from '../order/consent/PolicyLink';
import { idDataWords } from '../order/consent/id-data-words';
import { useText as useConsentText } from '../order/trail/texts';
import { useNote } from '../order/trail/use-note';
import { useText as useReaderText } from '../pay/notice-reader/tick-texts';
import { LazyReading } from './LazyReading';
import { Documents, Under } from './Offer.styles';
import { mandatoryIds, type Ticks } from './choice';

interface TermsProps {
  offer: PricedOffer;
  /** Those of whom residency is affirmed. They stay in the page. */
  names: string;
  ticks: Ticks;
  /** The message that an unticked box points to, once it is on show. */
  errorId: string | undefined;
  onChange: (ticks: Ticks) => void;
  onFail: (error: unknown) => void;
  onOutdated: () => void;
}

function toggled<Item>(all: Item[], items: Item[], isOn: boolean): Item[] {
  return [...all.filter((one) => !items.includes(one)), ...(isOn ? items : [])];
}

/** What a yes still needs: the documents, and each consent in a box of its own. */
export function Terms({ offer, names, ticks, errorId, onChange, ...setbacks }: TermsProps) {
  const [consentText, readerText] = [useConsentText(), useReaderText()];
  const note = useNote();
  const [openId, setOpenId] = useState<string>();
  const required = mandatoryIds(offer);
  const parties = { broker: offer.brokerName, insurer: offer.insurerName };
  const unread = required.filter((id) => !ticks.documents.includes(id));
  const told = consentText('recorded');
  useLayoutEffect(() => note({ kind: 'told', words: told }), [note, told]);

  function agreeTo(ids: string[], agrees: boolean) {
    for (const materialId of ids) note({ kind: agrees ? 'agreed' : 'declined', materialId });
    onChange({ ...ticks, documents: toggled(ticks.documents, ids, agrees) });
  }

  function answer(agrees: boolean) {
    if (openId && required.includes(openId)) agreeTo([openId], agrees);
    setOpenId(agrees ? unread.find((id) => id !== openId) : undefined);
  }

  const box = (key: string, words: ReactNode, isOn: boolean, onTick: () => void) => (
    <TickLabel key={key}>
      <Tick
        type="checkbox"
        required
        checked={isOn}
        aria-invalid={!isOn && Boolean(errorId)}
        aria-describedby={isOn ? undefined : errorId}
        onChange={onTick}
      />
      {words}
    </TickLabel>
  );

  function consentBox(consent: OfferConsent) {
    const isOn = ticks.consents.includes(consent);
    const isAffirmed = consent === 'residency' || consent === 'employment';
    const words = isAffirmed
      ? readerText(consent, { names })
      : consent === 'idData'
        ? idDataWords(consentText, parties, offer.dataUses ?? [])
        : consentText(consent);
    const shown =
      consent === 'residency' ? (
        <span data-recorded-as={readerText(consent, { names: '***' })}>{words}</span>
      ) : (
        words
      );
    return box(consent, shown, isOn, () => {
      if (!isAffirmed)
        note({
          kind: isOn ? 'withdrew' : 'consented',
          consent,
          words,
          privacyPolicyId: offer.privacyPolicy?.id,
        });
      onChange({ ...ticks, consents: toggled(ticks.consents, [consent], !isOn) });
    });
  }

  function linkTo({ id, name, url }: OfferedDocument) {
    const follow = () => note({ kind: 'followed', materialId: id });
    return offer.mustRead ? (
      <Button key={id} look="link" aria-haspopup="dialog" onClick={() => setOpenId(id)}>
        {name}
      </Button>
    ) : (
      <LinkButton
        key={id}
        $look="link"
        href={webAddress(url)}
        target="_blank"
        rel="noreferrer"
        onClick={follow}
        onAuxClick={follow}
      >
        {name}
      </LinkButton>
    );
  }

  return (
    <Under $gap={2}>
      <Documents>{offer.documents.map(linkTo)}</Documents>
      <LazyReading
        {...{ offer, openId }}
        agreed={ticks.documents}
        onOpen={setOpenId}
        onAnswer={answer}
        onFail={setbacks.onFail}
        onOutdated={() => {
          setOpenId(undefined);
          setbacks.onOutdated();
        }}
      />
      {required.length > 0 &&
        box('documents', readerText('consent'), unread.length === 0, () =>
          offer.mustRead && unread[0] ? setOpenId(unread[0]) : agreeTo(required, unread.length > 0),
        )}
      {offer.consents.map(consentBox)}
      <Small>
        {told} <PolicyLink policy={offer.privacyPolicy} />
      </Small>
    </Under>
  );
}
