import { addressSchemas } from './addresses';
import { channelSchemas } from './channels';
import { companySchemas } from './companies';
import type { CallSchema } from './describe';
import { listSchemas } from './lists';
import { lookupSchemas } from './lookup';
import { orderSchemas } from './orders';
import { paymentSchemas } from './payments';
import { pictureSchemas } from './pictures';
import { productSchemas } from './products';
import { realNameSchemas } from './real-name';

export type { CallSchema };

export const callSchemas: readonly CallSchema[] = [
  ...productSchemas,
  ...orderSchemas,
  ...paymentSchemas,
  ...lookupSchemas,
  ...channelSchemas,
  ...listSchemas,
  ...addressSchemas,
  ...pictureSchemas,
  ...companySchemas,
  ...realNameSchemas,
];
