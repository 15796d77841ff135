import { string } from 'yup';
import { countVisit } from '../contract/visits';
import { exportOverview, getOverview } from '../office/overview';
import { describe } from './describe';
import { fields, key, optionalText } from './fields';

const choice = fields({ month: optionalText(), channelId: optionalText() });

export const overviewSchemas = [
  describe(getOverview, 'A month’s figures against the last, and what waits', choice),
  describe(exportOverview, 'A month’s figures as a workbook', choice),
  describe(
    countVisit,
    'Count a buyer who has seen a price or agreed to the documents, anonymously',
    fields({
      step: string()
        .required()
        .oneOf(['priced', 'agreed'] as const),
      productCode: key(),
      channelId: optionalText(),
      sellerId: optionalText(),
      sign: optionalText(),
    }),
  ),
];
