import { HttpError } from '@baodan/api-client';
import { INTERFACE } from '@baodan/validators';
import { createStore } from 'zustand/vanilla';

export interface Toast {
  tone: 'good' | 'danger';
  text: string;
  detail?: string | undefined;
}

/** What the client, which lives outside React, has for the page. */
export const messages = createStore<{
  toast?: Toast | undefined;
  unavailable?: string | undefined;
}>(() => ({}));

export function showToast(toast: Toast): void {
  messages.setState({ toast });
  const hide = () => messages.getState().toast === toast && messages.setState({ toast: undefined });
  setTimeout(hide, toast.detail ? INTERFACE.longMessageMs : INTERFACE.messageMs);
}

export function showFailure(error: Error): undefined {
  // The login dialog says so itself.
  if (error instanceof HttpError && error.status === 401) return;
  showToast({
    tone: 'danger',
    text: error.message,
    detail: error instanceof HttpError ? error.description : undefined,
  });
}

export const showUnavailable = ({ message }: Error) => messages.setState({ unavailable: message });
