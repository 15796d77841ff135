import type { Theme } from '@baodan/ui';

export const THEMES = {
  light: {},
  dark: {
    colorScheme: 'dark',
    ink: '#e8eef2',
    inkSoft: '#a9b6c0',
    line: '#31404b',
    fieldLine: '#7d8d99',
    page: '#10181e',
    surface: '#19242c',
    brand: '#5fd0c0',
    brandSoft: '#16393a',
    onBrand: '#06211e',
    price: '#ffab7a',
    danger: '#ff9c94',
    dangerSoft: '#40201f',
    warn: '#f2cb73',
    warnSoft: '#3a2f14',
    backdrop: '#000000a8',
  },
  vasco: {
    brand: '#17477a',
    brandSoft: '#e7eff8',
    price: '#17477a',
    radius: '3px',
    cardRadius: '4px',
  },
  jdal: {
    brand: '#b4123c',
    brandSoft: '#fdebf0',
    page: '#faf6f3',
    radius: '20px',
    cardRadius: '24px',
  },
} satisfies Record<string, Theme>;
