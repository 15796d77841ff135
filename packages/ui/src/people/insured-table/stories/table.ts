import { indexOccupations } from '@baodan/validators';
import { readWorkbook, splitText } from '@baodan/validators/lists';
import type { StoryObj } from '@storybook/react-vite';
import { fn, mocked } from 'storybook/test';
import { GROUP_RULES, OCCUPATIONS, staff } from '../../../stories/sample-staff';
import type { InsuredTable, InsuredTableProps } from '../InsuredTable';

const occupations = indexOccupations(OCCUPATIONS);

/** Stands in for the server: the file is text, with a form feed between its sheets. */
const readFile: InsuredTableProps['readFile'] = async (file, choices) => {
  const sheets = (await file.text())
    .split('\f')
    .map((text, at) => ({ name: `${at + 1}月`, ...splitText(text) }));
  return readWorkbook(sheets, { ...GROUP_RULES, occupations, ...choices });
};

export const ARGS = {
  layout: 'table',
  rules: GROUP_RULES,
  occupations: OCCUPATIONS,
  defaultValue: staff(4),
  premiumOf: ({ occupationCode = '' }) =>
    90 + 30 * (occupations.get(occupationCode)?.occupationClass ?? 0),
  readFile,
  template: () => Promise.resolve(new File(['姓名,证件号码,职业'], '模板.csv')),
  onChange: fn(),
} satisfies InsuredTableProps;

export type Story = StoryObj<typeof InsuredTable>;
export type Context = Parameters<NonNullable<Story['play']>>[0];

export const lastValue = ({ args }: Context) => mocked(args.onChange)?.mock.lastCall?.[0] ?? [];
export const names = (context: Context) => lastValue(context).map(({ name }) => name);
export const cell = ({ canvas }: Context, name: string) => canvas.findByLabelText(name);
