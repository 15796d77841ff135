/** The types that the rules treat specially. */
export const ID_TYPE = {
  residentId: '1',
  passport: '2',
  foreignPassport: '10',
  foreignPermanent: '23',
  none: '24',
  residencePermit: '26',
  other: '99',
} as const;

export function isPassport(idType: string): boolean {
  return idType === ID_TYPE.passport || idType === ID_TYPE.foreignPassport;
}

/** A temporary ID and a household register bear the number of the resident ID. */
export function bearsResidentId(idType: string): boolean {
  return idType === ID_TYPE.residentId || idType === '7' || idType === '9';
}

/** The types held by foreigners and by residents of Hong Kong, Macao and Taiwan. */
export function isNonMainlandId(idType: string): boolean {
  return ['6', '10', '12', '18', '20', '21', '22', '23', '25', '26'].includes(idType);
}

/** `01` is another way to write `1`. */
export const plainIdType = (idType: string) => (idType[0] === '0' ? idType.slice(1) : idType);
