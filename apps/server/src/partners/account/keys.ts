import type { ChannelKey } from '@baodan/api-client';
import { refused } from '../../platform/http/refusal';
import { reviseChannel } from '../../sellers/channels/channels';
import { newKey, NO_SECOND_KEY } from '../../sellers/channels/keys';
import type { Channel } from '../../sellers/channels/tables';
import type { Context } from '../context';

const idOf = (hash: string) => hash.slice(0, 12);

export const keysOf = ({
  keyHash,
  keyNote,
  secondKeyHash,
  secondKeyNote,
}: Channel): ChannelKey[] => [
  { id: idOf(keyHash), ...keyNote },
  ...(secondKeyHash ? [{ id: idOf(secondKeyHash), ...secondKeyNote }] : []),
];

export async function addKey(context: Context, channelId: string) {
  const { key, hash, note } = newKey(context.now());
  await reviseChannel(context, channelId, ({ secondKeyHash }) => {
    if (secondKeyHash)
      throw refused(
        '最多同时有两把密钥。请先作废不用的或没有保存下来的那一把',
        'There are two keys already. First revoke the one that you do not use, or did not get to keep.',
      );
    return { secondKeyHash: hash, secondKeyNote: note };
  });
  context.log.info({ channelId, keyId: idOf(hash) }, 'A channel made a key.');
  return { id: idOf(hash), key };
}

/** A key that is gone already is no mistake, so that the call can be repeated. */
export async function revokeKey(context: Context, channelId: string, keyId: string) {
  await reviseChannel(context, channelId, ({ keyHash, secondKeyHash, secondKeyNote }) => {
    if (secondKeyHash && keyId === idOf(secondKeyHash)) return NO_SECOND_KEY;
    if (keyId !== idOf(keyHash)) return {};
    if (!secondKeyHash)
      throw refused(
        '这是唯一的密钥。请先新建一把，再作废它',
        'This is the only key. Make a new one first, and then revoke this.',
      );
    return { keyHash: secondKeyHash, keyNote: secondKeyNote, ...NO_SECOND_KEY };
  });
  context.log.info({ channelId, keyId }, 'A channel revoked a key.');
  return null;
}
