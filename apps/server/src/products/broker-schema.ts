import type { InferType } from 'yup';
import { fields, format, localized, text } from './file-fields';

export const brokerSchema = fields({
  format: format(),
  name: localized(),
  licence: text(),
  hotline: text(),
  hours: localized(),
});

export type Broker = InferType<typeof brokerSchema>;
