/** What an insured person is to the holder. */
export const RELATIONSHIP = {
  self: '1',
  spouse: '2',
  child: '3',
  parent: '4',
  other: '99',
} as const;
