import type { ListedProduct } from '@baodan/api-client';

const shared = {
  productTag: [],
  ageRule: { minDays: 60, maxYears: 80 },
  family: 'travel' as const,
  pageName: 'travel',
  maxTripDays: 183,
  pageUrl: '#sample',
};

export const SAMPLE_PRODUCTS: ListedProduct[] = [
  {
    ...shared,
    productCode: 'SINGLE',
    productName: 'Overseas Travel',
    productSale: 'A sample for one trip.',
    underCompany: 'Yuanchuan Insurance (fictional)',
    salesRank: 2,
    plans: [
      { planCode: 'pearl', planName: 'Pearl', premium: 85 },
      { planCode: 'emerald', planName: 'Emerald', premium: 130 },
    ],
  },
  {
    ...shared,
    productCode: 'ANNUAL',
    productName: 'Annual Travel',
    productSale: 'A sample for a year of trips.',
    underCompany: 'Hailan Insurance (fictional)',
    termMonths: 12,
    salesRank: 1,
    plans: [{ planCode: 'pearl', planName: 'Pearl', premium: 880 }],
  },
];
