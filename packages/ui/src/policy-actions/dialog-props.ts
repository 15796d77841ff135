import type { Policy } from '@baodan/api-client';
import type { Api } from '../provider/use-api';

export interface PolicyDialogProps {
  api: Api;
  policy: Policy;
  /** What it shows may have changed. */
  onStale: () => void;
  /** With words to show, if something was done. */
  onEnd: (news?: string) => void;
}
