import { expect, test } from './fixtures.js';

// What only real input events can show.

test.beforeEach(async ({ page, product }) => {
  await page.goto(`${product.url}/storybook/iframe.html?id=components-insuredtable--responsive`);
  await page.getByLabel('第 1 行姓名').click();
});

test('an input method can type over a cell, or give up and leave it as it was', async ({
  page,
}) => {
  const ime = await page.context().newCDPSession(page);
  const compose = (text) =>
    ime.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose('zhang');
  await ime.send('Input.insertText', { text: '张三' });
  await page.keyboard.press('Enter');
  await compose('li');
  await compose('');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('row', { name: /1 张三 身份证/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /2 周棠砚/ })).toBeVisible();
});

test('what is being typed survives the change to cards', async ({ page }) => {
  await page.keyboard.type('Maria');
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('group', { name: '被保险人 1' }).getByLabel('姓名')).toHaveValue(
    'Maria',
  );
});
