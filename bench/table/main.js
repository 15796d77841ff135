import { InsuredTable } from '@baodan/ui';
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';

const occupations = [{ value: '010101', text: '内勤人员', occupationClass: 1 }];
const rules = { today: '2027-01-10' };

/** Controlled, as an application would have it, so that every change goes up and comes back. */
function Page() {
  const [value, onChange] = useState([]);
  return createElement(InsuredTable, { value, onChange, rules, occupations });
}

// A message posted from an animation frame arrives once that frame is painted.
const painted = () =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    }),
  );

/** The time from the next event of this type to the first paint in which `isDone` holds. */
window.timeOf = (type, isDone = () => true) => {
  window.timed = new Promise((resolve) => {
    const measure = async ({ timeStamp }) => {
      let wasDone, at;
      do [wasDone, at] = [isDone(), await painted()];
      while (!wasDone);
      resolve(at - timeStamp);
    };
    addEventListener(type, measure, { once: true, capture: true });
  });
};

createRoot(document.getElementById('root')).render(createElement(Page));
