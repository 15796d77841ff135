import { findChannelOrders } from '@baodan/api-client';
import { operation } from '../http/operation';
import { channelOrders } from './channel-orders';

export const channelOperations = [operation(findChannelOrders, channelOrders)];
