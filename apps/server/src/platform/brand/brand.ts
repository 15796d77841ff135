import type { Localized } from '../localized';
import type { Colours } from './colours';
import type { PrivacyPolicy } from './privacy-policy';

/** Whatever its file was, a logo is a small PNG by the time that anything shows it. */
export interface Logo {
  /** By its content, so that it can be cached for good. */
  name: string;
  png: Buffer;
  /** For paper. A PDF takes this as it is, where it must unpack and pack again one with opacity. */
  onWhite: Buffer;
  width: number;
  height: number;
}

/** How the broker appears: as itself, or at one of its homes. */
export interface Brand {
  /** The home's path, if this is a home's own. */
  home?: string | undefined;
  name: Localized;
  licence: string;
  hotline: string;
  hours: Localized;
  title: Localized;
  colours: Colours;
  logo?: Logo | undefined;
  /** A logo that is kept elsewhere. Only pages and mail can show it. */
  logoUrl?: string | undefined;
  icon?: Logo | undefined;
  privacyPolicy: PrivacyPolicy;
  smsSignature?: string | undefined;
}

export interface Brands {
  own: Brand;
  /** Every home, with its brand if it has one. */
  homes: { path: string; channel: string; brand?: Brand | undefined }[];
  /** By the insurer's name, in either language. */
  insurers: ReadonlyMap<string, Logo>;
}

/** Where something was sold. An order is one. */
export interface Through {
  home?: string | null | undefined;
  channelId?: string | null | undefined;
}

/** What was sold on no home of ours goes by its channel's first. */
export function brandOf({ brands }: { brands: Brands }, through: Through = {}): Brand {
  const home =
    brands.homes.find(({ path }) => path === through.home) ??
    brands.homes.find(({ channel }) => channel === through.channelId);
  return home?.brand ?? brands.own;
}

export const insurerLogoOf = ({ brands }: { brands: Brands }, { name }: { name: Localized }) =>
  brands.insurers.get(name.zh) ?? brands.insurers.get(name.en);
