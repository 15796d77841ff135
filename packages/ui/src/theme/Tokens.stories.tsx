import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { Checkout } from '../checkout/Checkout';
import { Button } from '../controls/Button';
import { Card, Spread, Stack, Title } from '../controls/layout';
import { useSettings } from '../provider/settings';
import { WithServer } from '../stories/InOrder';
import { Surface } from './Surface';
import { DEFAULT_THEME, themeProperties, type Theme } from './tokens';

function Playground(tried: Theme) {
  const [copied, setCopied] = useState('');
  const changed = Object.entries(tried).filter(
    ([name, value]) => value !== DEFAULT_THEME[name as keyof Theme],
  );
  const theme = { ...useSettings().theme, ...Object.fromEntries(changed) };
  const lines = Object.entries(themeProperties(theme)).map(
    ([name, value]) => `  ${name}: ${value};`,
  );
  const css = ['baodan-checkout {', ...lines, '}'].join('\n');
  return (
    <WithServer theme={theme}>
      <Stack>
        <Surface lang="en">
          <Card>
            <Spread>
              <Title>Change a token under Controls, and take the CSS</Title>
              <Button
                onClick={() => void navigator.clipboard.writeText(css).then(() => setCopied(css))}
              >
                {copied === css ? 'Copied' : 'Copy'}
              </Button>
            </Spread>
            <pre style={{ whiteSpace: 'pre-wrap' }}>{css}</pre>
          </Card>
        </Surface>
        <Checkout channel="sample" product="SAMPLE" />
      </Stack>
    </WithServer>
  );
}

const controls = Object.entries(DEFAULT_THEME).map(
  ([name, value]) => [name, { control: value.startsWith('#') ? 'color' : 'text' }] as const,
);

const meta = {
  title: 'Tokens',
  component: Playground,
  tags: ['!autodocs'],
  args: DEFAULT_THEME,
  argTypes: Object.fromEntries(controls),
} satisfies Meta<typeof Playground>;
export default meta;
type Story = StoryObj<typeof meta>;

const loaded: Story['play'] = async ({ canvas }) => {
  await expect(await canvas.findByRole('button', { name: '立即投保' })).toBeVisible();
};

export const TryThem: Story = { play: loaded };

export const OwnBrand: Story = {
  args: { brand: '#1d4ed8', brandSoft: '#e8eefc' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: '立即投保' })).toHaveStyle(
      'background-color: rgb(29, 78, 216)',
    );
    await expect(canvas.getByText(/--baodan-brand-soft: #e8eefc;/)).toBeVisible();
  },
};

export const Dark: Story = { globals: { theme: 'dark' }, play: loaded };

export const Vasco: Story = { globals: { theme: 'vasco' }, play: loaded };

export const Jdal: Story = { globals: { theme: 'jdal' }, play: loaded };
