import { defineTexts } from '../language/define-texts';

export const useText = defineTexts(
  {
    plan: '计划',
    period: '保险期间',
    destinations: '目的地',
    holder: '投保人',
    person: '被保险人 {{number}}',
    total: '总保费',
    providers: '由{{insurer}}承保，{{broker}}提供服务。客服电话 {{hotline}}',
    recorded: '投保过程将被记录。',
    sandbox: '测试环境：不会真实扣款，保单无效。',
    inAll: '共 {{count}} 人',
    invoice: '发票抬头',
    premises: '地址 {{number}}',
  },
  {
    plan: 'Plan',
    period: 'Cover',
    destinations: 'Destinations',
    holder: 'Policyholder',
    person: 'Insured person {{number}}',
    total: 'Total premium',
    providers: 'Underwritten by {{insurer}} and arranged by {{broker}}. Service line {{hotline}}',
    recorded: 'Your application is recorded.',
    sandbox: 'Sandbox: no money moves and no policy is real.',
    inAll: '{{count}} people in all',
    invoice: 'Invoice to',
    premises: 'Premises {{number}}',
  },
);
