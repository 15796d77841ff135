import type { Command } from '../../platform/commands/command';
import type { Context } from '../context';
import { readId } from './command-options';
import { sellerLink } from './seller-link';
import { registerSeller, setSeller } from './sellers';

const add: Command<Context, { id: string; name?: string }> = {
  name: 'sellers add',
  define: (command) =>
    command
      .description('add a seller')
      .argument('<id>', 'what goes in the seller attribute', readId)
      .option('--name <name>', 'their name'),
  async run(context, { id, name }) {
    await registerSeller(context, { sellerId: id, name });
    return { lines: [`Added seller ${id}.`] };
  },
};

const signLink: Command<Context, { seller: string; product: string }> = {
  name: 'sellers link',
  define: (command) =>
    command
      .description('sign a seller’s link to a product')
      .argument('<seller>', 'the seller’s id')
      .argument('<product>', 'the product’s code'),
  async run(context, { seller, product }) {
    const { html, url } = await sellerLink(context, seller, product);
    return { lines: [html, url] };
  },
};

const set: Command<Context, { id: string; name?: string; product?: string[]; label?: string[] }> = {
  name: 'sellers set',
  define: (command) =>
    command
      .description('change a seller; a list that is given replaces the old one')
      .argument('<id>', 'the seller’s id')
      .option('--name <name>', 'their name')
      .option('--product <code...>', 'the products that they may sell, or "all"')
      .option('--label <label...>', 'the broker’s marks on them, or "none"'),
  async run(context, { id, name, product, label }) {
    const labels = label?.filter((one) => one !== 'none');
    await setSeller(context, { sellerId: id, name, products: product, labels });
    return { lines: [`Changed seller ${id}.`] };
  },
};

export const sellerCommands = [add, set, signLink];
