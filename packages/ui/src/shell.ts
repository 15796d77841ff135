// What only our own apps share. It is not published, so that these stay free to change.
export { ActionForm } from './controls/ActionForm';
export { LinkButton } from './controls/Button';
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
  Title,
} from './controls/layout';
export { lazyPart } from './controls/lazy-part';
export { Note } from './controls/Note';
export { Price } from './controls/Price';
export { Prose } from './controls/Prose';
export { Tabs } from './controls/Tabs';

export { defineTexts } from './base/language/define-texts';

export { bindText } from './fields/person/binding';
export { useFieldMessages } from './order/use-field-messages';
export { useOwnForm } from './fields/person/use-form';
export { DestinationPicker } from './cover/cover-form/DestinationPicker';
export { BandCounter, PartyBox } from './cover/cover-form/PartyBox';
export { useSumText } from './cover/plan-picker/useSumText';
export { partyToQuery } from './order/party-query';
export { Chip } from './controls/Chip';
export { PlanComparison } from './cover/plan-picker/PlanComparison';
export { ProductFacts } from './cover/product-list/ProductCard';
export { useSettings } from './base/provider/settings';
export { appClient } from './shell/app-client';
export { AppFrame, Band, PageTitle } from './shell/AppFrame';
export { loadConfig } from './shell/config';
export { isLoginBarred, useMayShowSale } from './shell/framing';
export { useHomeBrand } from './shell/brand';
export { Logo } from './shell/Logo';
export { SiteName } from './shell/SiteName';
export { Loaded } from './controls/Loaded';
export { useSaleInAddress } from './shell/sale-in-address';
export { LostLink, TakenUp, WayBack } from './shell/SaleNotes';
export { useKept } from './shell/use-kept';
export { orderIn } from './shell/order-in';
export { useOpening } from './shell/use-opening';
export { forgetAllWork, keptWork, workKeeper } from './order/work/work-store';
export { readStored, writeStored } from './base/tab-storage';
export { newKey } from './base/calls/new-key';
export { RareCharacters } from './fields/person/RareCharacters';
export { SetAsideNote } from './people/list-import/SetAsideNote';
export { RefundAccountDialog } from './policy/policy-actions/RefundAccountDialog';
export { startApp } from './shell/start-app';

export { NARROW, space, token } from './base/theme/tokens';

export { FailureNote } from './controls/FailureNote';
export { controlBox, Field, Label } from './controls/Field';
export { FileButton } from './controls/FileButton';
export { Pairs, type Pair } from './controls/Pairs';
export { PlainTable } from './controls/PlainTable';
export { RadioRow } from './controls/RadioRow';
export { SearchBox } from './controls/SearchBox';
export { saveFile } from './controls/save-file';

export { Spinner } from './controls/Spinner';
export { StatusTag } from './controls/StatusTag';

export { WechatDownloadNote } from './controls/WechatDownloadNote';
export { Gates } from './pay/gates/Gates';
export { formatAmount, formatList, formatOrderNo, formatPeriod } from './base/language/format';
export { keepDraft, wouldUnplace } from './order/keep-draft';
export { goTo } from './order/navigate';
export { ConsentFirst } from './order/consent/ConsentFirst';
export { IsStaff } from './order/consent/consenting';
export { PrivacyLink } from './order/consent/PrivacyLink';
export { useConsent, useConsented } from './order/consent/use-consent';
export { useRequest, type Answer } from './base/calls/use-request';
export { QrCode } from './pay/payment/QrCode';
export { useServer, type Api } from './base/provider/use-api';
export { SmsCodeField } from './controls/sms-code/SmsCodeField';
export { Tick } from './controls/Choice';
export { useText as useControlText } from './controls/texts';
export { newInsured } from './order/draft';
export { toPerson } from './order/order-body';
export { ClaimFacts } from './policy/claims/ClaimFacts';
export { ClaimTag } from './policy/claims/ClaimTag';
export { NoteField } from './policy/claims/NoteField';
export { useText as useClaimText } from './policy/claims/texts';
export { useErrors } from './policy/claims/use-errors';
export { ifChanged } from './policy/policy-actions/dialog-props';
export { PayForChange } from './policy/policy-actions/PayForChange';
export { PolicyActions } from './policy/policy-actions/PolicyActions';
export { STATUS_LOOKS } from './policy/policy-actions/status-looks';
export { useText as useStatusText } from './policy/policy-actions/status-texts';
export { useProvingApi } from './policy/policy-lookup/useProvingApi';
export { fromListRow } from './people/list-import/from-list-row';
export { rowFromWire } from './people/list-import/read-file';
export { Badge } from './controls/Badge';

export { Icon } from './controls/Icon';
export { Camera, Check, ChevronLeft, CircleAlert, Info, ScanLine, ShieldCheck, X } from 'lucide';
export { useChangeReplay } from './policy/policy-actions/useChangeReplay';
export { appLanguage } from './shell/language';
