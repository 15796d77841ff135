import { checkRisk, type RiskCheck } from '@baodan/api-client';
import { useEffect, useMemo } from 'react';
import { useLatest } from '../controls/use-latest';
import type { Api } from '../provider/use-api';
import { Loaded } from '../shell/Loaded';
import { useCall, useServer } from '../shell/use-call';
import { RepeatGate } from './RepeatGate';
import { RiskGate } from './RiskGate';
import { StampGate } from './StampGate';

export interface GateProps {
  /** With the order's token. */
  api: Api;
  policyId: string;
  risk: RiskCheck;
  onPass: () => void;
}

interface GatesProps {
  policyId: string;
  orderToken: string | undefined;
  onClear: () => void;
}

const GATES = [
  ['repeatFlag', RepeatGate],
  ['riskNotifyFlag', RiskGate],
  ['riskUploadFlag', StampGate],
] as const;

/** What stands between a saved order and its payment, one thing at a time. */
export function Gates({ policyId, orderToken, onClear }: GatesProps) {
  const server = useServer();
  const api = useMemo(
    (): Api => (call, input, options) => server(call, input, { ...options, orderToken }),
    [server, orderToken],
  );
  const answer = useCall(checkRisk, { policyId });
  const [, Gate] = GATES.find(([flag]) => answer.value?.[flag] === '1') ?? [];
  const isClear = Boolean(answer.value) && !Gate;
  const clear = useLatest(onClear);
  useEffect(() => void (isClear && clear.current()), [isClear, clear]);
  return (
    <Loaded answer={answer}>
      {(risk) => Gate && <Gate {...{ api, policyId, risk }} onPass={answer.askAgain} />}
    </Loaded>
  );
}
