import * as calls from '@baodan/api-client/internal/office';
import { Card } from '@baodan/ui/internal/shell';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { InPortal } from '../shell/InPortal';
import { PasswordForm } from './PasswordForm';
import { SecondFactor } from './SecondFactor';

const OFFER = { secret: 'MADEUP234567MADEUP234567MADEUP23', uri: 'otpauth://totp/sample' };

const meta: Meta<{ hasSecondFactor: boolean }> = {
  title: 'Portal/Own login',
  tags: ['!autodocs'],
  args: { hasSecondFactor: false },
  render: (login) => (
    <InPortal
      answers={[
        [calls.getOwnLogin, login],
        [calls.offerSecondFactor, OFFER],
      ]}
    >
      <Card>
        <PasswordForm />
      </Card>
      <Card>
        <SecondFactor />
      </Card>
    </InPortal>
  ),
};
export default meta;
type Story = StoryObj<typeof meta>;

export const TwoStepOn: Story = { args: { hasSecondFactor: true } };

export const PasswordsDiffer: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText(/^(新密码|New password)$/), 'plum{Enter}');
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/不一致|differ/);
  },
};

export const SettingUp: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /开启两步|Turn it on/ }));
    await userEvent.click(await canvas.findByRole('button', { name: /下一步|Next/ }));
    await expect(await canvas.findByText(/^MADE UP23/)).toBeVisible();
  },
};
