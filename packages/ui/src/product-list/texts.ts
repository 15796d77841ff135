import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    sortBy: '排序方式',
    ranking: '销量排行',
    default: '默认排序',
    insurer: '保险公司',
    loading: '正在加载…',
    empty: '暂无在售的产品。',
    ages: '{{minYears}}–{{maxYears}} 周岁',
    agesFromDays: '出生满 {{minDays}} 天至 {{maxYears}} 周岁',
    single: '单次，最长 {{days}} 天',
    annual: '全年，每次最长 {{days}} 天',
    from: '¥{{price}} 起',
    open: '查看详情',
  },
  {
    sortBy: 'Sort by',
    ranking: 'Ranking',
    default: 'Default',
    insurer: 'Insurance Company',
    loading: 'Loading…',
    empty: 'Nothing is on sale here at the moment.',
    ages: 'Age {{minYears}}–{{maxYears}}',
    agesFromDays: 'Age {{minDays}} days to {{maxYears}}',
    single: 'One trip, up to {{days}} days',
    annual: 'Annual, {{days}} days a trip',
    from: 'from ¥{{price}}',
    open: 'See details',
  },
);
