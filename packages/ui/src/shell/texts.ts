import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    otherLanguage: 'English',
    loading: '加载中…',
    reach: '客服电话 {{hotline}}，{{hours}}',
    licence: '保险中介许可证 {{licence}}',
    sandbox: '测试环境：不会真实扣款，保单无效。',
  },
  {
    otherLanguage: '中文',
    loading: 'Loading…',
    reach: 'Service line {{hotline}}, {{hours}}',
    licence: 'Broker’s licence {{licence}}',
    sandbox: 'Sandbox: no money moves and no policy is real.',
  },
);
