// What only our own apps share. It is not published.
export { ActionForm } from './controls/ActionForm';
export { Button, LinkButton } from './controls/Button';
export { Fold } from './controls/Fold';
export {
  Card,
  FieldGrid,
  Row,
  Section,
  Small,
  Soft,
  Spread,
  Stack,
  Tag,
  Title,
} from './controls/layout';
export { lazyPart, loadCode } from './controls/lazy-part';
export { Note } from './controls/Note';
export { Price } from './controls/Price';
export { Prose } from './controls/Prose';
export { Tabs } from './controls/Tabs';
export { TextField } from './controls/TextField';
export { defineTexts } from './language/define-texts';
export { returnUrlFor, tripFromQuery, tripToQuery } from './order/hosted';
export { bindText } from './people/binding';
export { useOwnForm } from './people/use-form';
export { PlanComparison } from './plan-picker/PlanComparison';
export { ProductFacts } from './product-list/ProductCard';
export { useSettings } from './provider/settings';
export { appClient } from './shell/app-client';
export { AppFrame, PageTitle } from './shell/AppFrame';
export { loadConfig } from './shell/config';
export { Loaded } from './shell/Loaded';
export { openingIn, useSaleInAddress } from './shell/sale-in-address';
export { startApp } from './shell/start-app';
export { useCall, useServer } from './shell/use-call';
export { NARROW, space, token } from './theme/tokens';
export { Dialog } from './controls/Dialog';
export { FailureNote } from './controls/FailureNote';
export { controlBox, Field } from './controls/Field';
export { FileButton } from './controls/FileButton';
export { Paged } from './controls/Paged';
export { Pairs, type Pair } from './controls/Pairs';
export { PlainTable } from './controls/PlainTable';
export { RadioRow } from './controls/RadioRow';
export { saveFile } from './controls/save-file';
export { SelectField } from './controls/SelectField';
export { Spinner } from './controls/Spinner';
export { useAction } from './controls/use-action';
export { WechatDownloadNote } from './controls/WechatDownloadNote';
export { Gates } from './gates/Gates';
export { formatAmount, formatPeriod } from './language/format';
export { toFailure } from './order/failure';
export { keepDraft } from './order/keep-draft';
export { goTo } from './order/navigate';
export { useAnswer, type Answer } from './order/use-answer';
export { QrCode } from './payment/QrCode';
export type { Api } from './provider/use-api';
export { appLanguage } from './shell/language';
export { SmsCodeField } from './sms-code/SmsCodeField';
export { Tick, TickLabel } from './controls/Choice';
export { useText as useControlText } from './controls/texts';
export { newInsured } from './order/draft';
export { toPerson } from './order/wire';
export { PolicyActions } from './policy-actions/PolicyActions';
export { useText as useStatusText } from './policy-actions/status-texts';
export { useProvingApi } from './policy-lookup/useProvingApi';
export { fromListRow } from './list-import/from-list-row';
export { rowFromWire } from './list-import/read-file';
export { Badge } from './controls/Badge';
