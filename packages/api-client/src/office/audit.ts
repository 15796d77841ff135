import type { Call } from '../contract/call';
import type { Page } from '../contract/records';

export interface AuditFilter {
  actor?: string;
  /** An `id` of `getAuditChoices`. */
  action?: string;
  outcome?: 'done' | 'refused' | 'failed';
  /** Days in China, both included. */
  from?: string;
  to?: string;
  /** Each of its words must be found. */
  search?: string;
}

/** Its words are in the caller's language. */
export interface AuditEntry {
  at: string;
  /** A login's name, or the system user who ran a command. Empty if it is unknown. */
  actor: string;
  role?: 'operator' | 'seller' | 'channel' | 'command';
  address: string;
  action: string;
  subject: string;
  /** The order that it was about. */
  policyId?: string;
  outcome: 'done' | 'refused' | 'failed';
  reason?: string;
  values: { label: string; value: string; was?: string }[];
}

export interface AuditChoices {
  actors: string[];
  actions: { id: string; name: string }[];
}

/** Newest first. */
export const searchAuditLog: Call<AuditFilter & { page?: number }, Page<AuditEntry>> = {
  method: 'POST',
  paths: ['/api/office/queryAuditLog'],
  access: 'operator',
};

export const getAuditChoices: Call<object, AuditChoices> = {
  method: 'POST',
  paths: ['/api/office/queryAuditChoices'],
  access: 'operator',
};
