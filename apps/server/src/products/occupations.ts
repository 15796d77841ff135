import type { OccupationNode } from '@baodan/validators';
import type { Language } from '@baodan/validators/messages';
import { inLanguage, type Localized } from '../localized';
import type { GroupFile } from './product-schema';

export function occupationTree({ occupations }: GroupFile, language: Language): OccupationNode[] {
  const node = ({ code, name }: { code: string; name: Localized }) => ({
    value: code,
    text: inLanguage(name, language),
  });
  return occupations.map((trade) => ({
    ...node(trade),
    children: trade.fields.map((field) => ({
      ...node(field),
      children: field.occupations.map((job) => ({
        ...node(job),
        occupationClass: job.class,
        disabled: job.refused,
      })),
    })),
  }));
}
