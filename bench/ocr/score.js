const NUMBERS = ['idNumber', 'idNo', 'licenseNo'];

/** Counts the fields of `documents` by how they came out in `replies`. A refusal marks them all. */
export function score(documents, replies) {
  const all = documents.flatMap(({ fields }, at) =>
    Object.entries(fields).map(([field, printed]) => ({
      field,
      isRight: replies[at]?.[field] === printed,
      isMarked: replies[at]?.doubtful.includes(field) ?? true,
    })),
  );
  const right = all.filter(({ isRight }) => isRight);
  const unmarked = all.filter(({ isRight, isMarked }) => !isRight && !isMarked);
  return {
    fields: all.length,
    right: right.length,
    wrong: all.length - right.length,
    rightMarked: right.filter(({ isMarked }) => isMarked).length,
    wrongUnmarked: unmarked.length,
    wrongNumbersUnmarked: unmarked.filter(({ field }) => NUMBERS.includes(field)).length,
  };
}

export const inWords = ({ fields, right, rightMarked, wrong, wrongUnmarked }) =>
  `${right} of ${fields} fields right, ${rightMarked} of them marked; ${wrong} wrong, ${wrongUnmarked} of them unmarked`;
