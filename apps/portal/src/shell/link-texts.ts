import { defineTexts } from '@baodan/ui/internal/shell';

export const useText = defineTexts(
  {
    code: '链接的二维码',
    link: '链接',
    copy: '复制链接',
    byHand: '浏览器不允许复制，请选中上面的链接手动复制。',
  },
  {
    code: 'The link as a QR code',
    link: 'Link',
    copy: 'Copy the link',
    byHand: 'The browser does not allow that. Select the link above, and copy it yourself.',
  },
);
