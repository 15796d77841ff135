import {
  BENEFICIARY_TYPES,
  checkShares,
  equalShares,
  ID_TYPE,
  optionLabel,
  totalShare,
  type Beneficiary,
  type PersonLimits,
} from '@baodan/validators';
import { messageFor } from '@baodan/validators/messages';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../controls/Button';
import { Tick } from '../controls/Choice';
import { ErrorText } from '../controls/Field';
import { Section, Soft } from '../controls/layout';
import { useFieldMessages } from '../order/use-field-messages';
import { useSettings } from '../provider/settings';
import { space } from '../theme/tokens';
import { BeneficiaryFields } from './BeneficiaryFields';
import { useText } from './texts';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space(2)} ${space(4)};

  > b,
  > output {
    flex: 1 1 auto;
  }

  > output {
    text-align: end;
  }

  > label {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-height: 24px;
  }
`;

const LEGAL = '1';

interface InsuredBeneficiariesProps {
  at: number;
  name: string;
  /** `undefined` for the legal heirs. */
  value: Beneficiary[] | undefined;
  limits: PersonLimits;
  onChange: (value: Beneficiary[] | undefined) => void;
}

/** One insured person's choice: the legal heirs, or people named with their shares. */
export function InsuredBeneficiaries({
  at,
  name,
  value,
  limits,
  onChange,
}: InsuredBeneficiariesProps) {
  const t = useText();
  const { language } = useSettings();
  const titleId = useId();
  // Choosing the legal heirs and then changing one's mind brings back who was named.
  const [setAside, putAside] = useState<Beneficiary[]>([]);
  const problem = value && checkShares(value);
  const messages = useFieldMessages(`insured[${at}]`, { beneficiaries: problem });
  const { error, path } = messages.of('beneficiaries');
  // Too little is only unfinished, and is said on leaving. Too much, or nobody, is said at once.
  const message =
    problem && (problem.code === 'shares.over' || value.length === 0)
      ? messageFor(problem, language)
      : error;

  const withOneMore = (list: Beneficiary[]) => {
    const left = Math.round((100 - totalShare(list)) * 100) / 100;
    const blank = { name: '', idType: ID_TYPE.residentId, idNumber: '', relationship: '' };
    return [...list, { ...blank, percentage: left > 0 ? left : '' }];
  };

  function choose(type: string) {
    putAside(value ?? []);
    if (type === LEGAL) onChange(undefined);
    else onChange(setAside.length > 0 ? setAside : withOneMore([]));
  }

  return (
    <Section
      $gap={3}
      role="group"
      aria-labelledby={titleId}
      onBlur={({ currentTarget, relatedTarget }) =>
        value && !currentTarget.contains(relatedTarget) && messages.touch('beneficiaries')
      }
    >
      <Row role="radiogroup" aria-labelledby={titleId}>
        <b id={titleId}>{t('insured', { number: at + 1, name })}</b>
        {BENEFICIARY_TYPES.map(({ value: type }) => (
          <label key={type}>
            <Tick
              type="radio"
              name={titleId}
              checked={(type === LEGAL) === !value}
              onChange={() => choose(type)}
            />
            {optionLabel(BENEFICIARY_TYPES, type, language)}
          </label>
        ))}
      </Row>
      {!value && <Soft>{t('legal')}</Soft>}
      {value?.map((beneficiary, index) => (
        <BeneficiaryFields
          key={index}
          path={`${path}[${index}]`}
          number={index + 1}
          value={beneficiary}
          limits={limits}
          onChange={(changes) => onChange(value.with(index, { ...beneficiary, ...changes }))}
          onRemove={() => onChange(value.toSpliced(index, 1))}
        />
      ))}
      {value && (
        <Row>
          <Button data-path={path} onClick={() => onChange(withOneMore(value))}>
            {t('add')}
          </Button>
          {value.length > 1 && (
            <Button
              look="link"
              onClick={() => {
                const shares = equalShares(value.length);
                onChange(
                  value.map((beneficiary, index) => ({
                    ...beneficiary,
                    percentage: shares[index] ?? '',
                  })),
                );
              }}
            >
              {t('shareEqually')}
            </Button>
          )}
          <output>{t('total', { total: totalShare(value) })}</output>
        </Row>
      )}
      {message && <ErrorText>{message}</ErrorText>}
    </Section>
  );
}
