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

/** A `<style>` in `target`, whose rules go in through the CSSOM unless `asText`. */
export function openSheet(target: HTMLElement, asText: boolean): Sheet {
  const style = target.insertBefore(document.createElement('style'), null);
  // A replay's snapshot finds our rules by this.
  style.dataset.baodan = '';
  const names = new Map<string, string>();
  /** Of each rule's layer, as the rules lie. */
  const orders: number[] = [];

  function insert(rule: string, order: number) {
    const at = orders.findLastIndex((other) => other <= order) + 1;
    try {
      if (asText) style.insertBefore(new Text(rule), style.childNodes[at] ?? null);
      else style.sheet?.insertRule(rule, at);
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
