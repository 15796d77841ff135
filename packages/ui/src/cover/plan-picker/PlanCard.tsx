import type { Plan } from '@baodan/api-client';

import { Check, X } from 'lucide';
import { useId } from 'react';
import { styled } from 'styled-components';
import { NARROW, space, token } from '../../base/theme/tokens';
import { choiceBox } from '../../controls/Choice';
import { Icon } from '../../controls/Icon';
import { Pairs, type Pair } from '../../controls/Pairs';
import { Price } from '../../controls/Price';
import { Small, Spread, Stack, Tag } from '../../controls/layout';
import { useSaleState } from '../../order/use-sale';
import { verdictOn } from './plan-notes';
import { useText } from './texts';
import { useSumText } from './useSumText';

export const Box = styled(Stack)`
  ${choiceBox}
  grid-template-rows: minmax(24px, auto);
`;

/** Unseen, and as large as the card, so that a press anywhere on it chooses the plan. */
export const Radio = styled.input`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
`;

export const Benefits = styled(Pairs)`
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

export const Visa = styled(Small)`
  color: ${token.good};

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
  destinations: string[];
  onChoose: () => void;
}

export function PlanCard({
  plan,
  group,
  checked,
  isFromPrice,
  destinations,
  onChoose,
}: PlanCardProps) {
  const t = useText();
  const sumText = useSumText();
  const id = useId();
  const isOfPremises =
    useSaleState(({ offer }) => offer?.rules.maxPremises) ??
    plan.benefits.some(({ isChosen }) => isChosen);
  const headlines = plan.benefits.filter(({ headline, isOptional }) => headline && !isOptional);
  const verdict = verdictOn(plan, destinations);
  const meets = verdict === 'meetsVisa';
  return (
    <Box $gap={1.5} data-state={checked ? 'checked' : 'unchecked'}>
      <Radio
        type="radio"
        name={group}
        data-path="planCode"
        value={plan.planCode}
        checked={checked}
        onChange={onChoose}
        aria-label={plan.planName}
        aria-describedby={id}
      />
      <Spread aria-hidden>
        <b>{plan.planName}</b>
        {checked && (
          <Tag>
            <Icon of={Check} /> {t('chosen')}
          </Tag>
        )}
      </Spread>
      <div id={id}>
        <Price yuan={plan.premium} decimals={0} />{' '}
        <Small as="span">
          {t(isOfPremises ? 'fromPerPremises' : isFromPrice ? 'from' : 'each')}
        </Small>
        {verdict && (
          <Visa data-meets={meets}>
            <Icon of={meets ? Check : X} /> {t(verdict)}
          </Visa>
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
