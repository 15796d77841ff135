import { addDays, chinaDate } from '@baodan/validators';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toFen } from '../../platform/money';
import { partnerOf } from '../../testing/partner';
import { endorse, logIn, membersOf, ok, orderOf, policyOf, staff } from '../../testing/portal.js';
import { FAMILY } from '../../testing/sale';
import { useServer } from '../../testing/test-server';
import { amountIn } from '../ledger/amount-in';
import { applyRates } from './earlier-sales';
import { addMonths, monthOf } from './months';
import { allRecipients } from './parties';
import { wholeStatement } from './read-statement';
import { setRate } from './set-rate';
import { settleStatement } from './settle';

const server = useServer();
const partner = partnerOf(server);
const EARNERS = ['broker', 'channel:39726', 'seller:demo'];
const [trips, groups, closed] = [[], [], new Map()];
let seller;
let people = 0;

const inDays = (days) => addDays(chinaDate(server.now), days);
const pick = (list, n) => list[n % list.length];
const sum = (list, of) => list.reduce((total, one) => total + toFen(of(one)), 0);
const policyNamed = (policyNo) => ok(seller.ask('/api/policy/queryPolicy', { policyNo }));

const STEPS = {
  sellTrip: async (n) =>
    trips.push(
      await partner.buy({
        trip: { startDate: inDays(70), endDate: inDays(70 + (n % 20)) },
        insured: FAMILY.slice(0, 1 + (n % 3)),
      }),
    ),
  // One that has begun or is cancelled is refused, and must leave the books alone.
  changeTrip: (n) =>
    trips.length &&
    partner.post(`/orders/${pick(trips, n).id}/changes`, {
      endDate: addDays(pick(trips, n).startDate, n % 25),
    }),
  cancelTrip: (n) => trips.length && partner.post(`/orders/${pick(trips, n).id}/cancel`, {}),
  async sellGroup(n) {
    const startDate = `${addMonths(monthOf(server.now), 1)}-01`;
    const policy = { startDate, endDate: addDays(`${addMonths(monthOf(server.now), 13)}-01`, -1) };
    const order = await orderOf(server, seller, 'GROUP-ACCIDENT', {
      policy,
      insured: staff(6, (people += 6)),
    });
    groups.push({ ...policy, ...(await policyOf(server, order, pick([undefined, '3', '28'], n))) });
  },
  async changeGroup(n) {
    if (groups.length === 0) return;
    const { policyNo, startDate, endDate } = pick(groups, n);
    const effectiveDate = [inDays(1), startDate].sort()[1];
    const members = await membersOf(seller, policyNo, effectiveDate);
    const isJoining = n % 2 || members.length < 4;
    const who = isJoining
      ? { salInsuredList: staff(1, (people += 6)) }
      : { leaverIds: [members[0].memberId] };
    if (effectiveDate < endDate) await endorse(server, seller, { policyNo, effectiveDate, ...who });
  },
  async cancelGroup(n) {
    const [{ policyNo } = {}] = groups.splice(n % (groups.length || 1), 1);
    const refund = policyNo && (await policyNamed(policyNo)).cancellation?.refund;
    if (refund)
      await ok(seller.ask('/api/authorization/policyOperation/cancel', { policyNo, refund }));
  },
  setRate: (n) =>
    setRate(server.context, {
      earner: pick(EARNERS, n),
      firstDay: n % 2 ? inDays(0) : undefined,
      percent: (n % 4_000) / 100,
    }),
  applyRates: (n) => applyRates(server.context, { earner: pick(EARNERS, n) }),
  async endMonth(n) {
    const month = monthOf(server.now);
    server.now = new Date(`${addMonths(month, 1)}-01T00:05:00+08:00`);
    seller = await logIn(server);
    const statements = await statementsOf(month);
    closed.set(month, statements.map(figuresOf));
    for (const { head } of statements.filter(({ lines }, at) => lines.length > 0 && (n + at) % 3))
      await settleStatement(server.context, { ...head, reference: `T-${n}` }, 'operator');
  },
};

const statementsOf = async (month) =>
  Promise.all(
    (await allRecipients(server.context, 'en-us')).map((one) =>
      wholeStatement(server.context, one, month, 'en-us', (lines) => lines),
    ),
  );

const figuresOf = ({ head: { party, premium, refunds, commission, owed }, lines }) => ({
  party,
  premium,
  refunds,
  commission,
  owed,
  lines,
});

const select = async (query) => Number((await server.context.db.execute(query)).rows[0].n);

async function expectToAddUp() {
  const { db } = server.context;
  const all = (await Promise.all([...closed.keys(), monthOf(server.now)].map(statementsOf))).flat();
  const heads = all.map(({ head }) => head);
  for (const { head, lines } of all) {
    expect(sum(lines, (line) => line.premium)).toBe(toFen(head.premium) - toFen(head.refunds));
    expect(sum(lines, (line) => line.commission)).toBe(toFen(head.commission));
  }
  for (const [month, figures] of closed)
    expect(all.filter(({ head }) => head.month === month).map(figuresOf)).toEqual(figures);

  const isInsurers = ({ party }) => party.startsWith('insurer:');
  const [ofInsurers, ofEarners] = [
    heads.filter(isInsurers),
    heads.filter((head) => !isInsurers(head)),
  ];
  const paidIn = await select(
    sql`select sum(amount_fen) as n from ledger where to_account like 'order:%'`,
  );
  const paidBack = await select(
    sql`select sum(amount_fen) as n from ledger where from_account like 'order:%'`,
  );
  for (const side of [ofInsurers, ofEarners])
    expect([sum(side, (head) => head.premium), sum(side, (head) => head.refunds)]).toEqual([
      paidIn,
      paidBack,
    ]);
  const commissionOf = (some) => sum(some, (head) => head.commission);
  expect(await amountIn(db, 'commission')).toBe(commissionOf(ofInsurers) - commissionOf(ofEarners));
  for (const party of new Set(heads.map((head) => head.party))) {
    const open = commissionOf(
      heads.filter((head) => head.party === party && head.state !== 'settled'),
    );
    expect(await amountIn(db, party)).toBe(isInsurers({ party }) ? 0 - open : open);
  }
  const passedOn = ofInsurers.filter(({ state }) => state === 'settled');
  expect(await amountIn(db, 'passed-on')).toBe(
    sum(passedOn, (head) => head.refunds - head.premium),
  );

  // Each sale's commission is its one rate on what it has kept, to the nearest fen.
  for (const isInsurer of [true, false]) {
    const lines = all.flatMap(({ head, lines }) => (isInsurers(head) === isInsurer ? lines : []));
    for (const id of new Set(lines.map(({ orderId }) => orderId))) {
      const own = lines.filter(({ orderId }) => orderId === id);
      const [percent = 0, ...others] = new Set(own.flatMap((line) => line.percent ?? []));
      const exact = (sum(own, (line) => line.premium) * percent) / 100;
      expect([others, Math.abs(sum(own, (line) => line.commission) - exact) <= 0.500001]).toEqual([
        [],
        true,
      ]);
    }
  }
}

const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.noBias(fc.nat(9_999)));

test('statements add up to the ledger over any mix of sales, changes, cancellations and month ends', async () => {
  seller = await logIn(server);
  // One history, checked as it grows: the books are append-only, so there is nothing to shrink.
  const mixes = fc.sample(fc.array(fc.noBias(step), { minLength: 12, maxLength: 12 }), {
    seed: Number(process.env.SEED ?? 20),
    numRuns: 5,
  });
  for (const mix of mixes) {
    for (const [name, n] of mix) {
      await STEPS[name](n);
      await expect
        .poll(() => select(sql`select count(*) as n from refunds where status = 'pending'`))
        .toBe(0);
    }
    await expectToAddUp();
  }
  const kinds = await select(sql`select count(distinct kind) as n from statement_lines`);
  expect([kinds, closed.size > 1]).toEqual([4, true]);
  expect((await server.baodan('reconcile')).errors).toEqual([]);
}, 180_000);
