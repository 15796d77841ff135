import { verifyRealName } from '../contract/real-name';
import { describe } from './describe';
import { fields, optionalText, text } from './fields';

export const realNameSchemas = [
  describe(
    verifyRealName,
    'Check a name against a resident ID number (the body is ours)',
    fields({ name: text(), idNumber: text(), birthDate: optionalText(), gender: optionalText() }),
  ),
];
