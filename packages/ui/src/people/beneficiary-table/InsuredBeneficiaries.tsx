import {
  BENEFICIARY_TYPES,
  checkShares,
  equalShares,
  ID_TYPE,
  totalShare,
  type Beneficiary,
  type Insured,
  type PersonLimits,
} from '@baodan/validators';
import { Plus } from 'lucide';
import { useId, useState } from 'react';
import { styled } from 'styled-components';
import { useWording } from '../../base/language/use-wording';
import { forFingers, space } from '../../base/theme/tokens';
import { Button } from '../../controls/Button';
import { Tick } from '../../controls/Choice';
import { ErrorText } from '../../controls/ErrorText';
import { Icon } from '../../controls/Icon';
import { Section, Soft } from '../../controls/layout';
import { useAfterPress } from '../../controls/use-after-press';
import { useFieldMessages } from '../../order/use-field-messages';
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
    ${forFingers('min-height: 44px; align-content: center;')}
  }
`;

const LEGAL = '1';

interface InsuredBeneficiariesProps {
  at: number;
  insured: Insured;
  /** `undefined` for the legal heirs. */
  value: Beneficiary[] | undefined;
  limits: PersonLimits;
  onChange: (value: Beneficiary[] | undefined) => void;
}

/** One insured person's choice: the legal heirs, or people named with their shares. */
export function InsuredBeneficiaries({
  at,
  insured,
  value,
  limits,
  onChange,
}: InsuredBeneficiariesProps) {
  const t = useText();
  const say = useWording();
  const titleId = useId();
  // Choosing the legal heirs and then changing one's mind brings back who was named.
  const [setAside, putAside] = useState<Beneficiary[]>([]);
  const problem = value && checkShares(value);
  const messages = useFieldMessages(`insured[${at}]`, { beneficiaries: problem });
  const { error, path } = messages.of('beneficiaries');
  // Too little is only unfinished, and is said on leaving. Too much, or nobody, is said at once.
  const message =
    problem && (problem.code === 'shares.over' || value.length === 0)
      ? say.problem(problem)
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

  const leave = useAfterPress(() => messages.touch('beneficiaries'));

  return (
    <Section
      $gap={3}
      role="group"
      aria-labelledby={titleId}
      onBlur={({ currentTarget, relatedTarget }) =>
        value && !currentTarget.contains(relatedTarget) && leave()
      }
    >
      <Row role="radiogroup" aria-labelledby={titleId}>
        <b id={titleId}>{t('insured', { number: at + 1, name: insured.name })}</b>
        {BENEFICIARY_TYPES.map(({ value: type }) => (
          <label key={type}>
            <Tick
              type="radio"
              name={titleId}
              checked={(type === LEGAL) === !value}
              onChange={() => choose(type)}
            />
            {say.option(BENEFICIARY_TYPES, type)}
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
          insured={insured}
          limits={limits}
          onChange={(changes) =>
            onChange(value.map((one, at) => (at === index ? { ...one, ...changes } : one)))
          }
          onRemove={() => onChange(value.filter((_, at) => at !== index))}
        />
      ))}
      {value && (
        <Row>
          <Button data-path={path} onClick={() => onChange(withOneMore(value))}>
            <Icon of={Plus} />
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
