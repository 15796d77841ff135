const SURNAMES =
  '王wang 李li 张zhang 刘liu 陈chen 杨yang 黄huang 赵zhao 吴wu 周zhou 徐xu 孙sun 马ma 朱zhu 胡hu 郭guo 何he 林lin 高gao 罗luo 郑zheng 梁liang 谢xie 宋song 唐tang 许xu 韩han 邓deng 冯feng 沈shen';
const GIVEN =
  '伟wei 芳fang 明ming 晓xiao 华hua 文wen 静jing 军jun 丽li 强qiang 磊lei 洋yang 艳yan 勇yong 杰jie 娟juan 涛tao 超chao 秀xiu 霞xia 平ping 刚gang 桂gui 英ying 玉yu 兰lan 建jian 国guo 海hai 燕yan 宇yu 欣xin 怡yi 浩hao 然ran 子zi 涵han 思si 博bo 雪xue';

/** One person in 20,000 has it, the first of whom holds the second sale. */
export const RARE = { name: '淼焱', pinyin: 'miaoyan' };

/** SQL for one of the words. The earlier that one is listed, the more often it is drawn. */
function drawn(words, serial, salt) {
  const all = words.split(' ');
  const share = `(hashint4(${serial} * 3 + ${salt})::bigint & 65535) / 65536.0::float8`;
  return `('{${all}}'::text[])[1 + floor(${all.length} * power(${share}, 1.5))::int]`;
}

/** SQL for the columns `name` and `pinyin` of a made-up person, by their `serial` number. */
export function nameOf(serial) {
  const [surname, first, second] = [SURNAMES, GIVEN, GIVEN].map((words, at) =>
    drawn(words, serial, at),
  );
  const unlessRare = (rare, usual) =>
    `case when ${serial} % 110000 = 40 then '${rare}' else ${usual} end`;
  return `left(${surname}, 1) || ${unlessRare(RARE.name, `left(${first}, 1) || left(${second}, 1)`)} as name,
    upper(substr(${surname}, 2) || ' ' || ${unlessRare(RARE.pinyin, `substr(${first}, 2) || substr(${second}, 2)`)}) as pinyin`;
}
