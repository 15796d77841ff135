import type { OfferedPlan } from '@baodan/api-client';
import { Check } from 'lucide';
import { formatSum } from '../base/language/format';
import { useSettings } from '../base/provider/settings';
import { Icon } from '../controls/Icon';
import { Price } from '../controls/Price';
import { Small } from '../controls/layout';
import { Benefits, Summary } from './Offer.styles';
import { headlinesOf } from './choice';
import { useText } from './texts';

interface PlanSummaryProps {
  id?: string;
  name: string;
  plan: OfferedPlan;
  people: number;
  isStale: boolean;
}

export function PlanSummary({ id, name, plan, people, isStale }: PlanSummaryProps) {
  const t = useText();
  const { language } = useSettings();

  return (
    <Summary>
      <b id={id}>{name}</b>
      <span id={id && `${id}price`} aria-live="polite" aria-atomic>
        <Price yuan={plan.totalPremium} decimals={0} stale={isStale} />
        <Small as="span">{isStale ? t('updating') : t('total', { count: people })}</Small>
      </span>
      <Benefits id={id && `${id}benefits`}>
        {headlinesOf(plan).map(({ code, name, sumInsured }) => (
          <span key={code}>
            <Icon of={Check} /> {name} {sumInsured > 0 && formatSum(sumInsured, language)}
          </span>
        ))}
      </Benefits>
    </Summary>
  );
}
