import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    title: '上传盖章文件',
    done: '这张订单不需要再上传文件',
    doneNext: '现在可以支付。',
    pay: '去支付',
  },
  {
    title: 'Upload a stamped document',
    done: 'This order needs no more uploads',
    doneNext: 'It can be paid now.',
    pay: 'Go to payment',
  },
);
