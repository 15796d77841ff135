import { expect, test } from 'vitest';
import { page } from '../../../../testing/page';
import { withDoubts } from '../../text/reading';
import { readPassport } from './passport';

const SECOND_LINE = 'EG48219039CHN9212255M3301018<<<<<<<<<<<<<<02';

function read({
  number = 'EG4821903',
  names = ['吕望舒', 'LYU,WANGSHU'],
  born = '25DEC1992',
  first = 'POCHNLYU<<WANGSHU',
  second = SECOND_LINE,
}) {
  const lines = page(
    [number, 600, 0],
    ['姓名/Name', 300, 50],
    [names[0], 300, 80],
    [names[1], 300, 115],
    ['出生日期/Dateofbirth', 600, 170],
    [born, 600, 200],
    ['021月/JAN2023', 600, 260],
    ['011月/JAN2033', 600, 320],
    [first.padEnd(44, '<'), 0, 450],
    [second, 0, 500],
  );
  return withDoubts(readPassport(lines, '2027-01-10'));
}

test('zones that agree leave no doubt', () => {
  expect(read({})).toEqual({
    name: '吕望舒',
    insEnName: 'LYU WANGSHU',
    gender: 'M',
    idNumber: 'EG4821903',
    birthDate: '1992-12-25',
    nationality: 'CHN',
    invalidate: '2033-01-01',
    doubtful: [],
  });
});

test.each([
  ['lookalikes', { first: 'P0CHNLYU<<WANG5HU', second: SECOND_LINE.replace('3301', '33OI') }],
  ['fillers read as letters', { first: 'POCHNLYU<<WANGSHU<AAAAAA' }],
  ['an unclear digit', { second: SECOND_LINE.replace('482', '4{38}2') }],
  ['an unclear date', { second: SECOND_LINE.replace('1225', '122{65}') }],
])('%s in the machine zone can be repaired', (_, slips) => {
  expect(read(slips)).toEqual(read({}));
});

test.each([
  [
    'a slip that the check digit cannot see',
    { second: SECOND_LINE.replace('EG', 'E6') },
    'idNumber',
  ],
  ['another printed number', { number: 'EK1002003' }, 'idNumber'],
  ['another printed birth date', { born: '04MAY1987' }, 'birthDate'],
  ['another printed Latin name', { names: ['吕望舒', 'LYU,WANGSHUO'] }, 'insEnName'],
  [
    'a given name lost among the fillers',
    { names: ['DELAROSA', 'ANNA'], first: 'POCHNDE<LA<ROSA' },
    'insEnName',
  ],
  ['a Chinese name that sounds otherwise', { names: ['吕望野', 'LYU,WANGSHU'] }, 'name'],
])('%s is marked', (_, changes, field) => {
  expect(read(changes).doubtful).toContain(field);
});

test.each(['LV', 'LU'])('an older spelling of 吕 as %s is accepted', (surname) => {
  const older = { names: ['吕望舒', `${surname},WANGSHU`], first: `POCHN${surname}<<WANGSHU` };
  expect(read(older)).toMatchObject({ name: '吕望舒', doubtful: [] });
});

test('a character unknown to the model is taken from the encoded name', () => {
  const rare = {
    names: ['吕{曼昊}', 'LYU,MIN'],
    first: 'POCHNLYU<<MIN',
    second: SECOND_LINE.replace('<<<<<<<<', 'MCMAJFEG'),
  };
  expect(read(rare)).toMatchObject({ name: '吕旻', doubtful: ['name'] });
});

test('a German passport gives a Latin name and three letters of nationality', () => {
  const german = {
    names: ['MÜLLERSEN', 'ANNAMARIA'],
    first: 'P<D<<MUELLERSEN<<ANNA<MARIA',
    second: SECOND_LINE.replace('CHN', 'D<<'),
  };
  expect(read(german)).toMatchObject({
    name: 'MUELLERSEN ANNA MARIA',
    nationality: 'DEU',
    doubtful: [],
  });
});
