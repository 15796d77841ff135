import {
  OcrUpload,
  type ConfirmedDocument,
  type DocumentKind,
  type OcrUploadProps,
} from '@baodan/ui';
import { useReported } from '@baodan/ui/internal';
import { Misuse } from '../frame/Boundary';
import { mountForm } from '../frame/form-view';

const KINDS: DocumentKind[] = ['idCard', 'passport', 'businessLicence', 'foodLicence'];

interface HeldProps extends Omit<OcrUploadProps, 'kinds'> {
  kinds?: string;
  value?: ConfirmedDocument | null;
  onChange?: (document: ConfirmedDocument) => void;
}

function kindOf(word: string): DocumentKind {
  const kind = KINDS.find((one) => one === word);
  if (!kind)
    throw new Misuse(`The kinds attribute takes any of ${KINDS.join(' ')}, and not "${word}".`);
  return kind;
}

/** Its value is the last document that was confirmed. */
function HeldUpload({ kinds, value, onChange, ...props }: HeldProps) {
  useReported(value, []);
  return <OcrUpload {...props} kinds={kinds?.match(/\w+/g)?.map(kindOf)} onConfirm={onChange} />;
}

export const mount = mountForm(HeldUpload, (document?: ConfirmedDocument) => document ?? null);
