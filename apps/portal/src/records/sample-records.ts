import type { ListedRecord } from '@baodan/api-client';
import { FAMILIES } from '@baodan/validators';

const TRIP: ListedRecord = {
  ...{ policyId: 'a', orderNo: '65623059', policyNo: 'SAMPLE00000001', status: 'issued' },
  ...{ productCode: 'SAMPLE', productName: '境外旅行保险', family: FAMILIES[0], utm: {} },
  ...{ holderName: '林晓棠', holderIdNumber: '3101**********4828', headcount: 3 },
  ...{ startDate: '2027-02-03', endDate: '2027-02-14', createdAt: '2027-01-10T02:00:00Z' },
  ...{ totalPremium: 588, paid: 588, refund: 0, netPremium: 588 },
  source: { sellerId: 'demo', sellerName: '沈记代理', channelName: 'VASCO', staffNo: 'V1001' },
};

/** For stories: a record in each of the states that must be told apart. */
export const SAMPLE_RECORDS: ListedRecord[] = [
  TRIP,
  { ...TRIP, status: 'cancelled', refund: 588, netPremium: 0 },
  ...(['waiting', 'unpaid', 'refunded', 'declined', 'closed', 'expired'] as const).map(
    (status) => ({ ...TRIP, status }),
  ),
];
