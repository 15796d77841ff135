import { compile, middleware, rulesheet, serialize, stringify, type Middleware } from 'stylis';

/** One styled component's own styles. Those of one that was defined later win. */
export interface Layer {
  /** The class that all its elements have, whatever their props. */
  id: string;
  order: number;
}

/** Gives the class for some CSS, whose rules it writes the first time. */
export type Sheet = (layer: Layer, css: string) => string;

function rulesOf({ id }: Layer, name: string, css: string): string[] {
  const rules: string[] = [];
  // `& + &` is any two of the component, though their props may give them different classes.
  const siblings: Middleware = (element) => {
    if (element.value === '&\f+&\f') element.props = [`.${id}+.${id}`];
  };
  const collect = rulesheet((rule) => void rules.push(rule));
  serialize(compile(`.${name}{${css}}`), middleware([siblings, stringify, collect]));
  return rules;
}

type InsertRule = (rule: string, at: number) => unknown;

function adoptedBy(root: ShadowRoot): InsertRule {
  const sheet = new CSSStyleSheet();
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return (rule, at) => sheet.insertRule(rule, at);
}

/** As text, since a `<style>` loses any other rules when its element is moved. */
function writtenIn(root: ShadowRoot): InsertRule {
  const style = root.appendChild(document.createElement('style'));
  // A replay's snapshot finds our rules by this.
  style.dataset.baodan = '';
  return (rule, at) => style.insertBefore(new Text(rule), style.childNodes[at] ?? null);
}

export function openSheet(root: ShadowRoot): Sheet {
  const insertRule = root.adoptedStyleSheets ? adoptedBy(root) : writtenIn(root);
  const names = new Map<string, string>();
  /** Of each rule's layer, as the rules lie. */
  const orders: number[] = [];

  function insert(rule: string, order: number) {
    const at = orders.findLastIndex((other) => other <= order) + 1;
    try {
      insertRule(rule, at);
      orders.splice(at, 0, order);
    } catch {
      // A selector that is only for another browser.
    }
  }

  return (layer, css) => {
    const key = `${layer.id} ${css}`;
    const known = names.get(key);
    if (known) return known;
    const name = `c${names.size}`;
    names.set(key, name);
    for (const rule of rulesOf(layer, name, css)) insert(rule, layer.order);
    return name;
  };
}
