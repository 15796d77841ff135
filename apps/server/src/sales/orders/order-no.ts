/** As it is read aloud: 4821 7305. */
export const spacedOrderNo = (orderNo: string) => `${orderNo.slice(0, 4)} ${orderNo.slice(4)}`;
