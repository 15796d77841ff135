import { addDays, checkResidentId } from '@baodan/validators';

const [SURNAMES, GIVEN] = ['林周沈许顾何陈刘', '晓棠砚秋望舒知行南枝清远'];

/** Made-up people, all different, with valid resident IDs. */
export function people(count, from = 0) {
  return Array.from({ length: count }, (_, place) => {
    const at = from + place;
    const birthDate = addDays('1970-01-01', at % 10_000);
    const body = `310104${birthDate.replaceAll('-', '')}${100 + (at % 899)}`;
    return {
      name: SURNAMES[at % 8] + GIVEN[at % 11] + GIVEN[at % 12],
      idNumber: [...'0123456789X'].map((last) => body + last).find((id) => !checkResidentId(id)),
      birthDate,
      gender: body.at(-1) % 2 ? '男' : '女',
    };
  });
}
