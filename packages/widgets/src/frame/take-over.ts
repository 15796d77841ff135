import type { Act, ElementState, Placeholder } from '../link';
import { showValidity } from '../page';

/** A page is not told of every release: a menu may have opened, or another window. */
const LONGEST_PRESS_MS = 10_000;
const LOADING = 'p[role=status]:not(:empty)';
const PRICED = '[part~=primary-button]:not([aria-disabled])';
const PRICING = '[part~=primary-button][aria-disabled]';

const controlsIn = (root: Element) => [
  ...root.querySelectorAll<HTMLInputElement>('a, button, input'),
];

/** A field goes by its path, which is the same in every language. */
const nameOf = ({ type, dataset: { path }, value, ariaLabel, textContent }: HTMLInputElement) =>
  [type, path, path ? type === 'radio' && value : (ariaLabel ?? textContent?.trim())].join();

/** Changing the language, and removing a destination. Any other button opens something, or goes on. */
const MAKES_A_CHANGE = '[lang], [part~=input] > button';

/** Finds the view's control for one of the placeholder's: the one that is called the same. */
function twinOf(control: HTMLInputElement, element: Element, view: Element) {
  const namesakes = (root: Element) =>
    controlsIn(root).filter((one) => nameOf(one) === nameOf(control));
  return namesakes(view)[Math.max(0, namesakes(element).indexOf(control))];
}

const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

function until(isMet: () => unknown, root: Node): Promise<void> {
  return new Promise((resolve) => {
    const check = () => isMet() && (observer.disconnect(), resolve());
    const observer = new MutationObserver(check);
    observer.observe(root, { subtree: true, childList: true, attributes: true });
    check();
  });
}

/** A key or a mouse button may have come up outside it, unheard. */
function isHeld({ element, lastEvent }: Placeholder) {
  const { type, isComposing, pointerType } = (lastEvent ?? {}) as Partial<
    InputEvent & PointerEvent
  >;
  if (type === 'pointerdown') return pointerType !== 'mouse' || element.matches(':active');
  return (type === 'keydown' || isComposing) && element.matches(':focus-within');
}

/** Waits for the finger or the key to come up, and for the click that follows. */
async function release(placeholder: Placeholder): Promise<void> {
  const { lastEvent } = placeholder;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_PRESS_MS);
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'compositionend'])
      addEventListener(type, resolve, { capture: true, once: true });
  });
  await pause(50);
  if (placeholder.lastEvent === lastEvent) delete placeholder.lastEvent;
}

function enter(twin: HTMLInputElement | undefined, { value }: Act): void {
  if (twin?.type === 'radio') return twin.click();
  if (!twin) return;
  // React watches the element's own setter, and takes what is set through it for no change.
  Reflect.set(HTMLInputElement.prototype, 'value', value, twin);
  twin.dispatchEvent(new Event('input', { bubbles: true }));
}

const untold = new WeakMap<Placeholder, Map<string, () => void>>();

/** A view that has yet to catch up with the buyer tells the page nothing. It then tells the last on each topic. */
export function onceCaughtUp({ placeholder }: ElementState, topic: string, tell: () => void): void {
  if (!placeholder) return tell();
  untold.set(
    placeholder,
    (untold.get(placeholder) ?? new Map<string, () => void>()).set(topic, tell),
  );
}

/**
 * Puts the view in the placeholder's place, once it shows as much. What the buyer has done is done again
 * to the view's own controls, so it reaches the page and the trail as if it had been done there.
 */
export async function takeOver(placeholder: Placeholder, view: Element, state: ElementState) {
  const { element, sheet } = placeholder;
  const container = view.parentNode as ShadowRoot;
  const twin = (control: HTMLInputElement) => twinOf(control, element, view);
  const isBehind = () =>
    (element.querySelector('[part~=card]') && view.querySelector(LOADING)) ??
    (element.querySelector(PRICED) && view.querySelector(PRICING));

  const entered = new Set<Act>();
  const nextAct = () =>
    placeholder.acts.find((act) => act.value !== undefined && !entered.has(act));
  const hasFields = () => view.querySelector('input');
  async function catchUp() {
    for (;;) {
      await until(() => !isBehind(), container);
      const act = hasFields() && nextAct();
      if (act) {
        entered.add(act);
        enter(twin(act.control), act);
        await pause();
      } else if (isHeld(placeholder)) await release(placeholder);
      else return;
    }
  }
  await catchUp();
  if (state.placeholder !== placeholder) return;

  const focused = container.activeElement as HTMLInputElement | null;
  const heir = focused && twin(focused);
  const typed = [...entered]
    .map(({ control }) => twin(control))
    .filter((one) => one?.type === 'text' && one !== heir);
  const buttons = placeholder.acts.flatMap(({ control }) =>
    control.type === 'button' ? control : [],
  );
  // One that seemed not to answer was pressed again, or given up for another.
  const last = buttons.findLast((button) => !button.matches(MAKES_A_CHANGE));
  const pressed = buttons
    .filter((button) => button === last || button.matches(MAKES_A_CHANGE))
    .map(twin);
  // The view gets the focus from the placeholder itself, so that a phone keeps its keyboard up.
  container.adoptedStyleSheets = container.adoptedStyleSheets.filter((one) => one !== sheet);
  heir?.focus({ preventScroll: true });
  if (heir?.type === 'text')
    heir.setSelectionRange(focused?.selectionStart ?? null, focused?.selectionEnd ?? null);
  element.remove();
  state.placeholder = undefined;
  untold.get(placeholder)?.forEach((tell) => tell());
  showValidity(state);

  for (const box of new Set(typed))
    box?.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));

  for (const button of new Set(pressed)) {
    await until(() => !button?.matches('[aria-disabled]') || !button.isConnected, view);
    button?.click();
    await pause();
  }
  // The view has opened on a failure, and has its fields once that is mended.
  if (nextAct()) await until(hasFields, view).then(catchUp);
}
