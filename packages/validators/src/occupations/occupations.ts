import { error, type Problem } from '../problem';
import { cleanCode } from '../text/clean';

/** A node of an occupation tree. Its leaves are the occupations. */
export interface OccupationNode {
  value: string;
  text: string;
  /** On a leaf: 1 (office work) to 6 (the most dangerous). 0 or none cannot be insured. */
  occupationClass?: number | undefined;
  /** Puts it, and everything under it, on the refuse list. */
  disabled?: boolean | undefined;
  children?: readonly OccupationNode[] | undefined;
}

export interface Occupation {
  code: string;
  name: string;
  occupationClass: number;
  refused: boolean;
  /** The codes from the top of the tree down to this one. */
  path: string[];
}

/** Every occupation, by its code. */
export type Occupations = ReadonlyMap<string, Occupation>;

export const OCCUPATION_CLASSES: readonly number[] = [1, 2, 3, 4, 5, 6];

export function indexOccupations(tree: readonly OccupationNode[]): Occupations {
  const index = new Map<string, Occupation>();
  const visit = (node: OccupationNode, above: string[], refusedAbove: boolean) => {
    const { value: code, text: name, occupationClass = 0, children } = node;
    const [path, refused] = [[...above, code], refusedAbove || Boolean(node.disabled)];
    if (children?.length) for (const child of children) visit(child, path, refused);
    else index.set(code, { code, name, occupationClass, refused, path });
  };
  for (const node of tree) visit(node, [], false);
  return index;
}

export function refuseList(occupations: Occupations): string[] {
  return [...occupations.values()].filter(({ refused }) => refused).map(({ code }) => code);
}

/** The tree with only the occupations of these classes, and no branch left empty. */
export function filterOccupations(
  tree: readonly OccupationNode[],
  classes: readonly number[],
): OccupationNode[] {
  return tree.flatMap((node) => {
    if (!node.children?.length) return classes.includes(node.occupationClass ?? 0) ? [node] : [];
    const children = filterOccupations(node.children, classes);
    return children.length > 0 ? [{ ...node, children }] : [];
  });
}

export function checkOccupation(
  text: string,
  occupations: Occupations,
  classes: readonly number[] = OCCUPATION_CLASSES,
): Problem | undefined {
  const code = cleanCode(text);
  if (!code) return error('occupation.required');
  const occupation = occupations.get(code);
  if (!occupation) return error('occupation.unknown');
  const { refused, occupationClass } = occupation;
  if (refused || !OCCUPATION_CLASSES.includes(occupationClass)) return error('occupation.refused');
  if (!classes.includes(occupationClass)) {
    return error('occupation.class', { occupationClass, classes: classes.join(', ') });
  }
}

export function occupationClassLabel(occupationClass: number, language: 'zh-cn' | 'en-us'): string {
  return language === 'en-us' ? `Class ${occupationClass}` : `${occupationClass}类`;
}

/** A name of over 150 characters is cut to 145 and an ellipsis. */
export function shortenOccupationName(name: string): string {
  const characters = [...name];
  return characters.length > 150 ? `${characters.slice(0, 145).join('')}…` : name;
}
