import type { Option } from '../options/option';
import { error, type Problem } from '../problem';

export const RELATIONSHIP = { self: '1', other: '99' } as const;

/** What an insured person is to the holder, or a beneficiary to the insured. */
export const RELATIONSHIPS: readonly Option[] = [
  { value: '1', zh: '本人', en: 'Self' },
  { value: '2', zh: '配偶', en: 'Spouse', also: ['丈夫', '妻子', '夫妻', 'husband', 'wife'] },
  { value: '3', zh: '子女', en: 'Child', also: ['儿子', '女儿', 'son', 'daughter'] },
  { value: '4', zh: '父母', en: 'Parent', also: ['父亲', '母亲', 'father', 'mother'] },
  { value: '99', zh: '其他', en: 'Other', also: ['其它', '员工', '雇员', '雇佣', 'employee'] },
];

export function checkRelationship(code: string): Problem | undefined {
  if (!RELATIONSHIPS.some(({ value }) => value === code)) return error('relationship.required');
}
