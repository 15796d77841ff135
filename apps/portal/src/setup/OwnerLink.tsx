import type { Directory } from '@baodan/api-client/internal/office';
import { Link } from 'react-router';
import { channelPath, sellerPath } from './directory';

interface OwnerLinkProps {
  directory: Directory;
  sellerId?: string | null;
  channelId?: string | null;
}

/** A seller or else a channel, by its name. */
export function OwnerLink({
  directory: { sellers, channels },
  sellerId,
  channelId,
}: OwnerLinkProps) {
  if (sellerId)
    return (
      <Link to={sellerPath(sellerId)}>
        {sellers.find((one) => one.sellerId === sellerId)?.name ?? sellerId}
      </Link>
    );
  return (
    channelId && (
      <Link to={channelPath(channelId)}>
        {channels.find((one) => one.channelId === channelId)?.name ?? channelId}
      </Link>
    )
  );
}
