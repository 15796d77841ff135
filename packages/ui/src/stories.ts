// For the stories of our own apps. It is not published.
export { answering } from './stories/answering';
export { WithServer } from './stories/InOrder';
