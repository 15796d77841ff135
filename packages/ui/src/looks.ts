// What the widgets' placeholders take their styles from, when they are built. It is not published.
export { Surface } from './base/theme/Surface';
export * as offer from './basket/Offer.styles';
export * as checkout from './checkout/Checkout.styles';
export { Row as Header, Mark, SandboxTag } from './checkout/Header';
export { Item as Step, List as Steps } from './checkout/StepList';
export { Button } from './controls/Button';
export { Tick } from './controls/Choice';
export { Pair as Dates } from './controls/dates/DateRangeField';
export { Label } from './controls/Field';
export { Icon } from './controls/Icon';
export { Card, Small, Soft, Spread, Stack, Tag, Title } from './controls/layout';
export { Note } from './controls/Note';
export { Pairs } from './controls/Pairs';
export { Price } from './controls/Price';
export { Input, WithButton } from './controls/TextField';
export * as places from './cover/cover-form/DestinationPicker.styles';
export { Opener } from './cover/cover-form/PartyBox';
export { Fields } from './cover/cover-form/TripFields';

export { Benefits, Box as Plan, Radio, Visa } from './cover/plan-picker/PlanCard';
export { Cards as Plans } from './cover/plan-picker/PlanPicker';
export * as bar from './cover/premium-bar/PremiumBar.styles';
export { Link } from './order/consent/PolicyLink';
