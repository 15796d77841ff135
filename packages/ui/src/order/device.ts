/** A phone cannot scan its own screen. */
export const isPhone = () => /Mobile|Android|iPhone/.test(navigator.userAgent);

/** WeChat's own browser blocks Alipay and downloads. */
export const isInWechat = () =>
  typeof navigator !== 'undefined' && navigator.userAgent.includes('MicroMessenger');
