export const SCHENGEN_MINIMUM_EUROS = 30_000;

export const LIMITS = {
  /** Of the unused premium, on cancelling once cover has started. */
  refundPercent: 90,
  /** Where the product gives none. */
  defaultAgeRange: { minYears: 16, maxYears: 65 },
  maxInsured: 9_999,
  /** A file must be smaller than this. */
  uploadBytes: 10 * 1024 * 1024,
  minAddressLength: 9,
  maxAddressBytes: 80,
  maxTripDays: 366,
  schengenMinimumEuros: SCHENGEN_MINIMUM_EUROS,
  /** More days than this in mainland China, for foreigners and Hong Kong, Macao and Taiwan residents. */
  residencyDays: 183,
  /** The notice that cancelling an annual plan takes. */
  annualNoticeDays: 30,
  cancellationWorkingDays: 3,
  disabilityAssessedWithinDays: 180,
  seniorTrip: { overYears: 75, maxDays: 60 },
} as const;

/** Figures that screens keep to. */
export const INTERFACE = {
  defaultLanguage: 'zh-cn',
  languageStorageKey: 'current_lang',
  smsResendSeconds: 60,
  companySearchThrottleMs: 700,
  readingTolerancePx: 1_200,
  collapseTabAboveCharacters: 300,
  messageMs: 3_000,
  longMessageMs: 5_000,
  chunkTimeoutMs: 120_000,
} as const;
