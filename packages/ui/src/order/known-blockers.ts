import { loadCode } from '../controls/lazy-part';
import { choiceBlockers } from './choice-blockers';

let blockers = choiceBlockers;

/** The rules about people come with the first step that asks about any. */
export async function loadPeopleRules(): Promise<void> {
  ({ blockers } = await loadCode(() => import('./blockers')));
}

export const hasPeopleRules = () => blockers !== choiceBlockers;

/** All of `blockers`, or until those rules have come, the ones that go before them. */
export const knownBlockers: typeof blockers = (draft, terms) => blockers(draft, terms);
