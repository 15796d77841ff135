import type { Directory } from '@baodan/api-client/internal/office';
import { pathWith } from '../shell/page-url';

export interface DirectoryProps {
  directory: Directory;
  reload: () => void;
}

export const channelPath = (id: string) => pathWith('/office/channels', { id });
export const sellerPath = (seller: string) => pathWith('/office/people', { seller });

export const sellerOptions = ({ sellers }: Directory) =>
  sellers.map(({ sellerId, name }) => ({ value: sellerId, label: `${name} (${sellerId})` }));

export const channelOptions = ({ channels }: Directory) =>
  channels.map(({ channelId, name }) => ({ value: channelId, label: `${name} (${channelId})` }));
