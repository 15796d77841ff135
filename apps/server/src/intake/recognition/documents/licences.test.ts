import { checkCreditCode } from '@baodan/validators';
import { expect, test } from 'vitest';
import { page } from '../../../testing/page';
import { withDoubts } from '../text/reading';
import { readBusinessLicence } from './business-licence';
import { readFoodLicence } from './food-licence';

const CODE = [...'0123456789ABCDEFGHJKLMNPQRTUWXY']
  .map((last) => `91310104MA1FL8K20${last}`)
  .find((code) => !checkCreditCode(code));

const twoColumns = ({
  code = CODE,
  head = '法定代表人 林晓棠',
  city = '上海市',
  district = '徐汇区',
  door = '88号3幢',
  ending = '司',
}) =>
  page(
    ['统一社会信用代码', 0, 0],
    [code, 0, 40],
    ['名', 0, 150],
    ['称 云栖(上海)餐饮管理有限公', 96, 150],
    [ending, 144, 182],
    ['注册资本 人民币100万元整', 600, 150],
    ['类   型 有限责任公司', 0, 240],
    [`住   所 ${city}${district}样本路`, 600, 210],
    [door, 744, 242],
    [head, 0, 300],
    ['经营范围  餐饮服务', 0, 360],
  );

const food = ({ number = 'JY23101040012345', code = CODE }) =>
  page(
    ['经营者名称: 上海云栖食品经营部', 0, 0],
    [`许可证编号: ${number}`, 700, 0],
    [`社会信用代码: ${code}`, 0, 60],
    ['法定代表人(负责人): 林晓棠', 0, 120],
    ['住所: 上海市徐汇区样本路1号', 0, 180],
    ['经营场所: 上海市徐汇区样本路2号', 0, 240],
    ['主体业态: 餐饮服务经营者', 0, 300],
    ['有效期至 2029 年 06 月 01 日', 0, 500],
    ['2024年06月02日', 800, 500],
  );

test('values that wrap stay in their own column', () => {
  expect(withDoubts(readBusinessLicence(twoColumns({})))).toEqual({
    enterpriseName: '云栖（上海）餐饮管理有限公司',
    idNo: CODE,
    legalPerson: '林晓棠',
    address: '上海市徐汇区样本路88号3幢',
    doubtful: [],
  });
});

test.each([
  ['a misread label', { head: '法定代衣人 林晓棠' }, { legalPerson: '林晓棠', doubtful: [] }],
  ['a sole trader', { head: '经 营 者 林晓棠' }, { legalPerson: '林晓棠', doubtful: [] }],
  ['a missing value', { head: '法定代表人' }, { legalPerson: '', doubtful: ['legalPerson'] }],
  [
    'letters that no code has',
    { code: CODE.replace('10104', 'IO1O4') },
    { idNo: CODE, doubtful: [] },
  ],
  ['a failed check', { code: CODE.replace('K', 'X') }, { doubtful: ['idNo'] }],
  ['an unclear place name', { city: '上{梅海}市' }, { address: '上海市徐汇区样本路88号3幢' }],
  [
    'two faint glyphs in its place',
    { city: '上[梅]市', district: '徐[江]区' },
    { address: '上海市徐汇区样本路88号3幢', doubtful: [] },
  ],
  [
    'a district that no longer exists',
    { district: '闸北区' },
    { address: '上海市闸北区样本路88号3幢', doubtful: [] },
  ],
  [
    'a glyph that fits two districts',
    { city: '青岛市', district: '市[商]区' },
    { doubtful: ['address'] },
  ],
  [
    'a colon read as a glyph',
    { city: '[广]上海市' },
    { address: '上海市徐汇区样本路88号3幢', doubtful: ['address'] },
  ],
  ['a faint last line', { door: '[8]' }, { address: '上海市徐汇区样本路8', doubtful: ['address'] }],
  ['a lost ordinal', { ending: '司第分公司' }, { doubtful: ['enterpriseName'] }],
  [
    'a glyph unusual in a name',
    { head: '法定代表人 林{待涛}' },
    { legalPerson: '林涛', doubtful: ['legalPerson'] },
  ],
  [
    'a clear glyph, however unusual',
    { head: '法定代表人 林待' },
    { legalPerson: '林待', doubtful: [] },
  ],
  ['a gap in a name', { head: '法定代表人 林 棠' }, { doubtful: ['legalPerson'] }],
])('a business licence with %s', (_, changes, expected) => {
  expect(withDoubts(readBusinessLicence(twoColumns(changes)))).toMatchObject(expected);
});

test('a food licence gives its premises and its last valid day', () => {
  expect(withDoubts(readFoodLicence(food({})))).toEqual({
    enterpriseName: '上海云栖食品经营部',
    idNo: CODE,
    legalPerson: '林晓棠',
    address: '上海市徐汇区样本路2号',
    licenseNo: 'JY23101040012345',
    invalidate: '2029-06-01',
    doubtful: [],
  });
});

test.each([
  ['its owner’s ID', { code: '310104199003074828' }, { idNo: '310104199003074828', doubtful: [] }],
  ['a digit lost', { number: 'JY2310104012345' }, { doubtful: ['licenseNo'] }],
  ['an unclear digit', { number: 'JY231010400123{41}5' }, { doubtful: ['licenseNo'] }],
])('a food licence with %s', (_, changes, expected) => {
  expect(withDoubts(readFoodLicence(food(changes)))).toMatchObject(expected);
});

test('neither licence passes for the other', () => {
  expect([readBusinessLicence(food({})), readFoodLicence(twoColumns({}))]).toEqual([
    undefined,
    undefined,
  ]);
});
