import { SELLING_WAYS, type SellingWay } from '@baodan/api-client';
import { InvalidArgumentError, Option, type Command } from 'commander';

import { isId } from './ids';
import { isWebhookAddress, originIn } from './origin';

export interface ChannelOptions {
  seller?: string;
  name?: string;
  origin?: string[];
  product?: string[];
  way?: SellingWay[];
  webhook?: string;
}

export function readId(text: string): string {
  if (isId(text)) return text;
  throw new InvalidArgumentError('Use up to 64 letters, digits, dots, - and _.');
}

function readOrigin(text: string, others: string[] = []): string[] {
  const origin = originIn(text);
  if (origin) return [...others, origin];
  throw new InvalidArgumentError(
    'Write it like https://www.partner.example, with no path and no *.',
  );
}

function readWebhook(text: string): string {
  if (isWebhookAddress(text) || text === 'none') return text;
  throw new InvalidArgumentError(
    'Give an https address with no login in it, or http on this machine.',
  );
}

export const withChannelOptions = (command: Command) =>
  command
    .argument('<id>', 'what goes in the channel attribute', readId)
    .option('--seller <id>', 'the seller who owns it')
    .option('--name <name>', 'the partner’s name')
    .option(
      '--origin <origin...>',
      'the origins of its pages, or "loopback" for any on this machine',
      readOrigin,
    )
    .option('--product <code...>', 'the products that it may sell, or "all"')
    .addOption(
      new Option(
        '--way <way...>',
        'how it may sell; all but link need a licence (a new one: link hosted inline)',
      ).choices(SELLING_WAYS),
    )
    .option('--webhook <url>', 'where it is told of its sales, or "none"', readWebhook);
