// Left alone, the bundler makes a chunk of every set of modules that the same views use: sixty for
// a checkout's first step, which compress badly and queue for connections. Each group here takes
// the modules that it names and all that they import, but for what a group above it has taken.
import { isCopy } from './own-copies.js';

/** Built as entries, so that the bundler tags all that an offer loads as `$initial`. */
export const OFFER = ['src/views/offer.tsx', '../ui/src/order/replay/recorder.ts'];

/** An offer has these in common with a sale's later steps only. */
const NOT_FOR_FIRST_STEP = /(?:words|use-note|use-form-host)\.ts$/;

const modules = (...names) => new RegExp(`/(?:${names.join('|')})\\.\\w+$`);

export const GROUPS = [
  // An offer loads none of a sale's code, so what it shares with other views comes first.
  {
    name: 'base',
    tags: ['$initial'],
    minShareCount: 3,
    test: (id) => !isCopy(id) && !NOT_FOR_FIRST_STEP.test(id),
  },
  // An offer fetches this when a document is opened.
  { name: 'dialog', test: modules('controls/(?:Dialog|Pairs|lazy-part)', 'calls/use-request') },
  {
    name: 'sale',
    test: modules(
      'frame/sale-view',
      'order/(?:Order|Part|use-field-messages)',
      'controls/(?:Menu|TextField|usePasteGuard|dates/DateInput|dates/lazy-calendar)',
      'options/lazy-options',
      'plan-picker/texts',

      'icons/(?:chevron-left|chevron-right|plus)',
    ),
  },
  // An offer has these in common with a sale's later steps.
  { name: 'notices', test: modules('trail/use-note', 'id-data-words') },
  {
    name: 'people',
    test: modules(
      'fields/person/IdentityFields',
      'provider/at-desk',
      'order/blockers',
      'order/(?:add-people|folding/[\\w-]+|consent/(?:ConsentFirst|PrivacyLink|use-[\\w-]+))',
      'controls/(?:Checkbox|Chip|ClearingField|DownloadButton|FileButton|Fold|Paged|SelectField)',
    ),
  },
];
