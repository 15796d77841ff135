import type { ClaimStatus } from '@baodan/api-client';
import type { ComponentProps } from 'react';
import { StatusTag, type StatusLook } from '../../controls/StatusTag';
import { useText } from './texts';

const LOOKS: Record<ClaimStatus, StatusLook> = {
  reported: { $tone: 'warn', $hollow: true },
  moreNeeded: { $tone: 'warn' },
  withInsurer: { $tone: 'plain', $hollow: true },
  paid: { $tone: 'good' },
  declined: { $tone: 'danger' },
  withdrawn: { $tone: 'plain' },
};

export function ClaimTag({ status, ...rest }: { status: ClaimStatus } & ComponentProps<'span'>) {
  const t = useText();
  return (
    <StatusTag {...LOOKS[status]} {...rest}>
      {t(status)}
    </StatusTag>
  );
}
