import { ageDate, bandOf, CalendarDays, Check, X } from '@baodan/ui/internal/plain';
import { checkSchengenCover, isSchengenTrip, periodDays } from '@baodan/validators';
import { destinationName } from '@baodan/validators/messages';
import { Small, Stack1 } from '../common.baked';
import { h, type Content } from '../dom';
import { icon } from '../pieces';
import {
  Card,
  Dates,
  Fields,
  GoodNote,
  Input,
  Label,
  LargeTitle,
  LinkButton,
  Opener,
  Place,
  Places,
  WarnNote,
  WithButton,
} from './looks.baked';
import type { FirstStep } from './scene';

const at = (path: string) => ({ id: path, 'data-path': path });

const field = (path: string, label: string, control: Content, hint?: string) =>
  h(Stack1, h(Label, { for: path }, label), control, hint && h(Small, hint));

function dateField(
  { t, cover, rules, typed }: FirstStep,
  name: 'startDate' | 'endDate',
  hint: string,
) {
  const path = `cover.${name}`;
  const readonly = name === 'endDate' && Boolean(rules.termMonths);
  const box = h(Input, at(path), {
    ...{ readonly, part: 'input', inputmode: 'numeric', autocomplete: 'off' },
    placeholder: t('controls.dateFormat'),
    value: typed(path) ?? cover[name],
  });
  const button =
    !readonly &&
    h(LinkButton, { type: 'button', 'aria-label': t('controls.calendar') }, icon(CalendarDays));
  return field(path, t(`coverForm.${name}`), h(WithButton, box, button), hint);
}

function partyField({ t, cover, rules, party }: FirstStep) {
  const bands = party.map((one) => bandOf(one, rules.ageBands, ageDate(cover, rules.today)));
  const summary = [...rules.ageBands].reverse().flatMap((band) => {
    const count = bands.filter((other) => other === band).length;
    return count ? t('coverForm.party', { count, name: band.name }) : [];
  });
  const opener = h(
    Opener,
    at('insured'),
    { type: 'button', part: 'input' },
    summary.join(t('coverForm.partySeparator')),
  );
  return field('insured', t('coverForm.travellers'), h('div', opener));
}

function placesField({ t, cover: { destinations }, language, typed }: FirstStep) {
  const path = 'cover.destinations';
  const chosen = destinations.map((code) => {
    const name = destinationName(code, language);
    return h(
      Place,
      { type: 'button', 'aria-label': t('coverForm.removeDestination', { name }) },
      name,
      ' ',
      icon(X),
    );
  });
  const box = h('input', at(path), {
    autocomplete: 'off',
    placeholder: chosen.length === 0 && t('coverForm.search'),
    value: typed(path),
  });
  return field(path, t('coverForm.destinations'), h(Places, { part: 'input' }, chosen, box));
}

export function tripCard(step: FirstStep) {
  const {
    t,
    rules,
    cover: { destinations },
    period,
    plans,
  } = step;
  const isDomestic = [rules.territory, destinations].every((places) => places?.join() === 'CN');
  const allMeet = plans?.every((plan) => !checkSchengenCover(destinations, plan.medicalCoverEuros));
  const endHint = rules.termMonths
    ? t('coverForm.eachTrip', { count: rules.maxTripDays })
    : period
      ? t('coverForm.days', { count: periodDays(period.startDate, period.endDate) })
      : t('coverForm.endHint');
  const dates = h(
    Dates,
    { 'data-dates': true },
    dateField(step, 'startDate', t('coverForm.startHint')),
    dateField(step, 'endDate', endHint),
  );
  return h(
    Card,
    h(LargeTitle, t(isDomestic ? 'coverForm.domestic' : 'coverForm.title')),
    h(Fields, !isDomestic && placesField(step), dates, partyField(step)),
    plans &&
      !rules.noPassport &&
      isSchengenTrip(destinations) &&
      (allMeet
        ? h(GoodNote, icon(Check), ' ', t('coverForm.allMeetSchengen'))
        : h(WarnNote, t('coverForm.someMeetSchengen'))),
  );
}
