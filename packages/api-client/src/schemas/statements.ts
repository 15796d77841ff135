import { number } from 'yup';
import * as calls from '../office/statements';
import { describe } from './describe';
import { fields, key, optionalText, page, text } from './fields';

const MONTH = /^2\d{3}-(?:0[1-9]|1[0-2])$/;

const month = () => key().matches(MONTH);

const earner = fields({ earner: key() });
const statement = { month: month(), party: key() };

export const statementSchemas = [
  describe(calls.getRates, 'The rates of commission', fields({ earner: optionalText() })),
  describe(
    calls.setRate,
    'Set what an insurer pays, or what a channel or a seller earns',
    fields({
      earner: key(),
      productCode: optionalText(),
      planCode: optionalText(),
      firstDay: optionalText(),
      lastDay: optionalText(),
      percent: number(),
    }),
  ),
  describe(
    calls.removeRate,
    'Remove a rate of commission',
    fields({
      rateId: number()
        .integer()
        .min(0)
        .max(2 ** 31 - 1)
        .required(),
    }),
  ),
  describe(calls.findEarlierSales, 'What applying the rates to earlier sales would book', earner),
  describe(calls.applyRates, 'Give earlier sales their commission', earner),
  describe(
    calls.listStatements,
    'A month’s statements',
    fields({ month: optionalText().matches(MONTH) }),
  ),
  describe(calls.listStatementLines, 'A statement’s lines', fields({ ...statement, page })),
  describe(calls.exportStatement, 'A statement as a workbook', fields(statement)),
  describe(calls.exportStatements, 'A month’s statements as one sheet', fields({ month: month() })),
  describe(calls.shareStatement, 'A link to a statement', fields(statement)),
  describe(
    calls.settleStatement,
    'Book the bank transfer that settled a statement',
    fields({ ...statement, reference: text(), replaces: optionalText() }),
  ),
];
