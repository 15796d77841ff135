import type { Plan } from '@baodan/api-client';
import { useId } from 'react';
import { styled } from 'styled-components';
import { choiceBox } from '../controls/Choice';
import { Small, Spread, Stack, Tag } from '../controls/layout';
import { Pairs, type Pair } from '../controls/Pairs';
import { Price } from '../controls/Price';
import { NARROW, space, token } from '../theme/tokens';
import { useText } from './texts';
import { useSumText } from './useSumText';
import { useSaleState } from '../order/use-sale';

const Box = styled(Stack)`
  ${choiceBox}
  grid-template-rows: minmax(24px, auto);
`;

/** Unseen, and as large as the card, so that a press anywhere on it chooses the plan. */
const Radio = styled.input`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
`;

const Benefits = styled(Pairs)`
  padding-top: ${space(2)};
  border-top: 1px solid ${token.line};

  dd {
    white-space: nowrap;
  }

  ${NARROW} {
    [data-state='unchecked'] > & {
      display: none;
    }
  }
`;

const Visa = styled(Small)`
  color: ${token.brand};

  &[data-meets='false'] {
    color: ${token.danger};
  }
`;

interface PlanCardProps {
  plan: Plan;
  group: string;
  checked: boolean;
  /** The price is the lowest there is, not one for the buyer's dates. */
  isFromPrice: boolean;
  /** Given for a trip to the Schengen area. */
  meetsVisa: boolean | undefined;
  onChoose: () => void;
}

export function PlanCard({
  plan,
  group,
  checked,
  isFromPrice,
  meetsVisa,
  onChoose,
}: PlanCardProps) {
  const t = useText();
  const sumText = useSumText();
  const id = useId();
  const isOfPremises =
    useSaleState(({ offer }) => offer?.rules.maxPremises) ??
    plan.benefits.some(({ isChosen }) => isChosen);
  const headlines = plan.benefits.filter(({ headline }) => headline);
  return (
    <Box $gap={1.5} data-state={checked ? 'checked' : 'unchecked'}>
      <Radio
        type="radio"
        name={group}
        data-path="planCode"
        checked={checked}
        onChange={onChoose}
        aria-label={plan.planName}
        aria-describedby={id}
      />
      <Spread aria-hidden>
        <b>{plan.planName}</b>
        {checked && <Tag>{t('chosen')}</Tag>}
      </Spread>
      <div id={id}>
        <Price yuan={plan.premium} decimals={0} />{' '}
        <Small as="span">
          {t(isOfPremises ? 'fromPerPremises' : isFromPrice ? 'from' : 'each')}
        </Small>
        {meetsVisa !== undefined && (
          <Visa data-meets={meetsVisa}>{t(meetsVisa ? 'meetsVisa' : 'belowVisa')}</Visa>
        )}
      </div>
      <Benefits
        pairs={headlines.map(({ name, sumInsured, isChosen }): Pair => [
          name,
          `${isChosen ? '≤ ' : ''}${sumText(sumInsured)}`,
        ])}
      />
    </Box>
  );
}
