import * as contract from '@baodan/api-client';
import { operation } from '../http/operation';
import { admitReturn } from './admit-sale';
import { channelOrders } from './channel-orders';
import { keepContactRequest } from './contact-requests';
import { describeStaffMember } from './staff';
import { checkLink, hasLabel, maySell, sellerProducts } from './seller-products';

export const channelOperations = [
  operation(contract.findChannelOrders, channelOrders),
  operation(contract.checkReturnUrl, admitReturn),
  operation(contract.findStaffMember, describeStaffMember),
  operation(contract.requestContact, keepContactRequest),
  operation(contract.listSellerProducts, sellerProducts),
  operation(contract.checkSign, checkLink),
  operation(contract.checkAuthority, maySell),
  operation(contract.isYanSeller, hasLabel('yan')),
  operation(contract.isXinshanSeller, hasLabel('xinshan')),
];
