// Left alone, the bundler makes a chunk of every set of modules that the same views use: sixty for
// a checkout's first step, which compress badly and queue for connections. Each group here takes
// the modules that it names and all that they import, but for what a group above it has taken.
import { ownerOf, REACT } from './own-copies.js';

const modules = (...names) => new RegExp(`/(?:${names.join('|')})\\.\\w+$`);

export const GROUPS = [
  { name: 'react', test: REACT },
  // Its view is built as an entry, so that the bundler tags what it loads at once.
  { name: 'offer', tags: ['$initial'], test: (id) => ownerOf(id) === 'offer' },
  {
    name: 'sale',
    test: modules(
      'frame/(?:mount|sale-view)',
      'order/(?:Order|Part|use-field-messages)',
      'controls/(?:Choice|Dialog|Menu|Pairs|Price|TextField|usePasteGuard)',
      'dates/(?:DateInput|lazy-calendar)',
      'options/lazy-options',
      'plan-picker/texts',
      'icons/(?:check|chevron-left|chevron-right|plus)',
    ),
  },

  {
    name: 'people',
    test: modules(
      'fields/person/IdentityFields',
      'provider/at-desk',
      'order/(?:blockers|trail/use-note|consent/id-data-words)',
      'order/(?:add-people|folding/[\\w-]+|consent/(?:ConsentFirst|PrivacyLink|use-[\\w-]+))',
      'controls/(?:Checkbox|Chip|ClearingField|DownloadButton|FileButton|Fold|Paged|SelectField)',
    ),
  },
];
