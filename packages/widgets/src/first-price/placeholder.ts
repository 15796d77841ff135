import type { Call } from '@baodan/api-client';
import { fillIn, resolveTexts, type Prefill, type Texts } from '@baodan/ui/internal/plain';
import type { Language } from '@baodan/validators/messages';
import type { Act, ElementProps, Paint, Placeholder } from '../link';
import { nearest, WIDTH } from '../page';
import type { Words } from './bake';
import { COMMON_CSS, Surface } from './common.baked';
import { h, patch, type Content } from './dom';

/** All that a placeholder is drawn from. */
export interface Scene<Key extends string> {
  props: ElementProps;
  prefill: Prefill;
  language: Language;
  /** What the buyer has done that still stands, in order. */
  acts: Act[];
  t: (key: Key, values?: Record<string, unknown>) => string;
  /** The server's answer, and `null` if it refused. Until it comes there is none, and then all is drawn again. */
  reply: <In extends object, Out>(call: Call<In, Out>, input: In) => Out | null | undefined;
}

// The view stays out of sight until it takes over, and a button that waits for it ripples.
const OWN_CSS = `${WIDTH}div~.view{display:none}[inert]{visibility:hidden}[aria-busy]{animation:b 1s infinite}@keyframes b{0%{box-shadow:0 0 0 0 #888}to{box-shadow:0 0 0 9px #8880}}`;

/** Replies that come this close to each other are painted at once. */
const TOGETHER_MS = 60;

const HEARD = ['click', 'input', 'pointerdown', 'pointerup', 'pointercancel', 'keydown', 'keyup'];

/** What the page has said that an act overrules. Once the page says otherwise, the act is void. */
function basisOf(
  { product, resets, prefill }: ElementProps,
  { type, dataset: { path } }: HTMLInputElement,
): string {
  const { planCode, cover } = (prefill ?? {}) as Prefill;
  const said = type === 'button' ? prefill : path === 'planCode' ? planCode : path && cover;
  return JSON.stringify([product, resets, said]);
}

/** Paints what `draw` gives in an element's shadow root, and keeps what the buyer does to it. */
export const painter =
  <Key extends string>(
    css: string,
    [language, words]: Words<Key>,
    draw: (scene: Scene<Key>) => Content,
  ): Paint =>
  (props, ask) => {
    const { container } = props;
    const sheet = new CSSStyleSheet();

    container.adoptedStyleSheets = [...container.adoptedStyleSheets, sheet];
    const element = container.appendChild(h('div'));
    const replies = new Map<unknown, unknown>();
    let soon: ReturnType<typeof setTimeout> | undefined;
    // It has the words of one language. A page that changes to another gets that with the view.
    const tag = nearest(container.host, '[lang]')?.getAttribute('lang') ?? '';

    const placeholder: Placeholder = {
      element,
      sheet,
      acts: [],

      render(next) {
        props = next;
        paint();
      },
    };

    function drawn(acts: Act[]): Element {
      const { overrides, ...spoken } = resolveTexts(tag, props.texts as Texts);

      const content =
        spoken.language === language &&
        !props.isDisabled &&
        draw({
          ...{ props, language, acts },
          prefill: props.prefill ?? {},
          t(key, values) {
            const one = (values?.count === 1 ? `${key}_one` : key) as Key;
            return fillIn(overrides[one] ?? overrides[key] ?? words[one] ?? words[key], values);
          },
          reply(call, input) {
            const key = JSON.stringify([props.apiBase, call, input]);
            if (!replies.has(key)) {
              replies.set(key, undefined);
              void ask(props, call, input, language).then((envelope) => {
                replies.set(key, envelope?.success ? envelope.content : null);
                clearTimeout(soon);
                if ([...replies.values()].includes(undefined))
                  soon = setTimeout(paint, TOGETHER_MS);
                else paint();
              });
            }
            return replies.get(key) as never;
          },
        });
      return content
        ? h(Surface, { lang: spoken.languageTag, translate: 'no' }, content)
        : h('div');
    }

    function paint() {
      const acts = placeholder.acts.filter(
        ({ control, basis }) => basis === basisOf(props, control),
      );
      placeholder.acts = acts;
      if (!element.parentNode) return;
      try {
        patch(element, drawn(acts));
      } catch {
        // The page has given something that cannot be drawn. The view will tell it what.
        element.replaceChildren();
      }
      for (const { control } of acts)
        if (control.type === 'button') control.setAttribute('aria-busy', 'true');
    }

    function note(event: Event) {
      placeholder.lastEvent = event;
      const control = (event.target as Element).closest<HTMLInputElement>('button, input');
      // A choice is heard as a click too.
      if (
        !control ||
        !(event.type === 'input' || (event.type === 'click' && control.type !== 'radio'))
      )
        return;
      const value = event.type === 'input' ? control.value : undefined;
      placeholder.acts.push({ control, value, basis: basisOf(props, control) });
      paint();
    }

    for (const type of HEARD) element.addEventListener(type, note);
    // FastClick and its kind would cancel the tap, and click the whole element instead.
    for (const type of ['touchstart', 'touchend'])
      element.addEventListener(type, (event) => event.stopPropagation());
    paint();
    // Only now, so that its questions have already left.
    sheet.replaceSync(COMMON_CSS + css + OWN_CSS);
    return placeholder;
  };
