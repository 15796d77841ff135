export const ID_TYPE = {
  residentId: '1',
  passport: '2',
  foreignPassport: '10',
  other: '99',
} as const;

export function isPassport(idType: string): boolean {
  return idType === ID_TYPE.passport || idType === ID_TYPE.foreignPassport;
}
