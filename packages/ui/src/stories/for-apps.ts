// For the stories of our own apps. It is not published.
export { answering } from './answering';
export { WithServer } from './InOrder';
export { openingOf } from './opening-of';
