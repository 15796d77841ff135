import type { Plan } from '@baodan/api-client';
import { ageDate, ageNotesFor, Check, formatSum, verdictOn, X } from '@baodan/ui/internal/plain';
import { Tag, Title } from '../common.baked';
import { h } from '../dom';
import { aside, icon, price, stateOf } from '../pieces';
import {
  Benefits,
  Card,
  LinkButton,
  PlanBox,
  Plans,
  Radio,
  Spread,
  Visa,
  WarnNote,
} from './looks.baked';
import { pair } from './premium-bar';
import type { FirstStep } from './scene';

function planCard({ t, language, cover, period, chosen, arePlansStale }: FirstStep, plan: Plan) {
  const checked = plan === chosen;
  const verdict = verdictOn(plan, cover.destinations);
  const meets = verdict === 'meetsVisa';

  return h(
    PlanBox,
    stateOf(checked),
    h(Radio, {
      type: 'radio',
      name: 'plan',
      checked,
      value: plan.planCode,
      'data-path': 'planCode',
      'aria-label': plan.planName,
    }),
    h(Spread, h('b', plan.planName), checked && h(Tag, icon(Check), ' ', t('planPicker.chosen'))),
    h(
      'div',
      price(plan.premium, 0, arePlansStale),
      ' ',
      aside(t(period ? 'planPicker.each' : 'planPicker.from')),
      verdict &&
        h(
          Visa,
          { 'data-meets': String(meets) },
          icon(meets ? Check : X),
          ' ',
          t(`planPicker.${verdict}`),
        ),
    ),
    h(
      Benefits,
      plan.benefits
        .filter(({ headline, isOptional }) => headline && !isOptional)
        .map(({ name, sumInsured }) =>
          pair(name, sumInsured ? formatSum(sumInsured, language) : t('planPicker.excluded')),
        ),
    ),
  );
}

export function plansCard(step: FirstStep) {
  const { t, rules, cover, party, plans = [] } = step;
  const notes = ageNotesFor(party, rules, ageDate(cover, rules.today), (key) =>
    t(`planPicker.${key}`),
  );
  return h(
    Card,
    h(
      Spread,
      h(Title, t('planPicker.title')),
      h(LinkButton, { type: 'button' }, t('planPicker.compare')),
    ),
    h(
      Plans,
      { role: 'radiogroup', 'aria-label': t('planPicker.title') },
      plans.map((plan) => planCard(step, plan)),
    ),

    // The options, which the view puts above them, would push them down.
    !rules.options && notes.map((note) => h(WarnNote, note)),
  );
}
