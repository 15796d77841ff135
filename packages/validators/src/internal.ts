// For our own server and widgets, which bundle it. It is not published.
export { refundOfUnusedDays } from './money/refund';

export { enUs } from './messages/en-us';
export { tripEnUs } from './messages/trip-en-us';
export { tripZhCn } from './messages/trip-zh-cn';
export { zhCn } from './messages/zh-cn';
