import { defineTexts } from '../base/language/define-texts';

export const useText = defineTexts(
  {
    choose: '请选择',
    close: '关闭',
    retry: '重试',
    previous: '上一页',
    next: '下一页',
    page: '第 {{page}} / {{pages}} 页',
    loading: '正在加载…',
    restore: '恢复刚才的输入',
    useRepaired: '使用此内容',
    unreachable: '网络连接失败，请检查网络后重试。已填写的内容不会丢失。',
    broken: '服务端异常！请稍后重试。已填写的内容不会丢失。',
    noDownloads:
      '微信内无法下载文件。请打开短信或邮件中的保单链接；或点右上角“…”，选择“在浏览器中打开”后查询保单。',
    startDate: '开始日期',
    endDate: '结束日期',
    dateFormat: '年-月-日',
    calendar: '打开日历',
  },
  {
    choose: 'Choose',
    close: 'Close',
    retry: 'Try again',
    previous: 'Previous',
    next: 'Next',
    page: 'Page {{page}} of {{pages}}',
    loading: 'Loading…',
    restore: 'Restore what I typed',
    useRepaired: 'Use that',
    unreachable:
      'We cannot reach the server. Check your connection and try again. Nothing you typed is lost.',
    broken: 'Something went wrong on our side. Try again shortly. Nothing you typed is lost.',
    noDownloads:
      'WeChat blocks downloads. Open the policy link in your SMS or mail. Or tap “…” at the top right, choose “Open in Browser”, and look up your policy there.',
    startDate: 'Start date',
    endDate: 'End date',
    dateFormat: 'YYYY-MM-DD',
    calendar: 'Open the calendar',
  },
  'controls',
);
