import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/test-server';
import { post, workbook } from '../../testing/upload';

const server = useServer();

const [SHEET, EXPORT] = ['/api/address/resolveSheet', '/api/address/exportSheet'];
const ADDRESS = '浙江杭州西湖区文三路9号';
const upload = async (bytes, fields?, path = SHEET) =>
  (await post(server, path, bytes, fields)).json();

test('an address that cannot be settled has a note in the caller’s language', async () => {
  const { content } = await server.ask(
    '/api/address/resolveAddresses',
    { list: [ADDRESS, '朝阳区'] },
    { 'accept-language': 'en' },
  );
  expect(content[0].district).toEqual({ code: '330106', name: '西湖区' });
  expect(content[1].note).toContain('could be 北京市朝阳区, 吉林省长春市朝阳区');
});

test('codes are read by their first six digits, and a retired one as far as its city', async () => {
  const list = [
    330106,
    '330106002',
    '３３０１０６００２０００',
    '330104',
    '330000',
    '990101',
    '3301',
  ];
  const { content } = await server.ask('/api/address/resolveCodes', { list });
  expect(content.map(({ status }) => status).join()).toBe(
    'resolved,resolved,resolved,partial,partial,unresolved,unresolved',
  );
  expect(content[3].city.name).toBe('杭州市');
});

test('more than 2,000 at a time are refused', async () => {
  const { success } = await server.ask('/api/address/resolveCodes', {
    list: Array(2_001).fill('330106'),
  });
  expect(success).toBe(false);
});

test('the column is found below a title, and not taken for postcodes', async () => {
  const rows = [['客户地址表'], ['邮编', '区划代码'], [310101, 330106], [], [310104, 110105]];
  const { content } = await upload(workbook({ 封面: [['名册']], 客户: rows }));
  expect(content).toMatchObject({
    column: 1,
    rows: [{ line: 3, district: { name: '西湖区' } }, { line: 5 }],
  });
});

test('without a header the column is found by content, or can be chosen', async () => {
  const csv = `张三,${ADDRESS},济源市\n李四,${ADDRESS},仙桃市`;
  expect((await upload(csv)).content).toMatchObject({
    column: 1,
    rows: [{ line: 1 }, { line: 2 }],
  });
  expect((await upload(csv, { column: '2' })).content.rows[0].district.code).toBe('419001');
});

test('a sheet with no addresses gives a preview, and no export', async () => {
  const bytes = workbook({ a: [['姓名'], ['张三']] });
  expect((await upload(bytes)).content).toEqual({ preview: [['姓名'], ['张三']] });
  expect((await upload(bytes, {}, EXPORT)).returnMsg).toContain('请选择');
});

test.each([
  ['list.empty', ''],
  ['list.tooMany', `${ADDRESS}\n`.repeat(30_000)],
])('a file is refused as %s', async (code, bytes) => {
  expect((await upload(bytes)).content.problems[0].code).toBe(code);
});

test('the export keeps more than 26 columns, and adds the results', async () => {
  const own = Array.from({ length: 30 }, (_, at) => `x${at}`);
  const response = await post(
    server,
    EXPORT,
    workbook({
      a: [
        [...own, '地址'],
        [...own, ADDRESS],
      ],
    }),
  );
  const { Sheets, SheetNames } = XLSX.read(await response.arrayBuffer());
  const [header, row] = XLSX.utils.sheet_to_json(Sheets[SheetNames[0]], { header: 1 });
  expect(header.slice(30, 33)).toEqual(['地址', '省', '省代码']);
  expect(row.join()).toBe(
    `${own.join()},${ADDRESS},浙江省,330000,杭州市,330100,西湖区,330106,文三路9号,已解析`,
  );
});

test('typed addresses download as a workbook, each as it was typed', async () => {
  const reply = await fetch(`${server.url}/api/address/exportList`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ list: [ADDRESS, '=1+1'] }),
  });
  const { Sheets } = XLSX.read(await reply.arrayBuffer());
  expect(XLSX.utils.sheet_to_json(Sheets['地址解析结果'])).toMatchObject([
    { 原文: ADDRESS, 区县代码: '330106', 状态: '已解析' },
    { 原文: '=1+1', 状态: '未解析' },
  ]);
});
