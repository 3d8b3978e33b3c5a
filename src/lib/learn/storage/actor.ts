import { on } from 'svelte/events';
import { fromCallback } from 'xstate';
import type { CourseEvent } from '../flow/context';
import { changeProgress } from '../flow/progress';
import type { Change } from '../flow/records';
import { changeAttempts } from '../sets/attempts';
import { attemptsIn, progressIn, testIn } from './formats';
import { shelf } from './shelf';

/** Keeps the chart's records in web storage, and sends `RECALL` whenever they may have changed. */
export const webStorage = fromCallback<Change>(({ receive, sendBack }) => {
  const device = shelf(() => localStorage, progressIn);
  const tab = shelf(() => sessionStorage, attemptsIn);
  const tabName = shelf(
    () => sessionStorage,
    ({ name }) => ({ name }),
  );
  const holdsResults = (): boolean => Object.keys(tab.read().sets).length > 0;

  function recall(): void {
    const records = { progress: device.read(), attempts: tab.read() };
    sendBack({ type: 'RECALL', ...records } satisfies CourseEvent);
  }

  receive(({ type, change }) => {
    if (type === 'PROGRESS') device.change((progress) => changeProgress(progress, change));
    else {
      tab.change((attempts) => changeAttempts(attempts, change));
      // The name that an earlier release kept for the whole tab goes with the last attempt.
      if (!holdsResults()) tabName.change(() => ({ name: undefined }));
    }
    // One event may make several changes, and the chart must not recall only the first.
    queueMicrotask(recall);
  });

  // An earlier release kept the test in the tab.
  const test = shelf(() => sessionStorage, testIn).read();
  device.change((progress) => (progress.test === undefined ? { ...progress, test } : progress));
  recall();

  const stops = [
    on(window, 'storage', recall),
    // Back may bring this page back whole, after another page has gone further.
    on(window, 'pageshow', ({ persisted }) => persisted && recall()),
    // tab.head.ts does this too, but cannot see results that storage has refused.
    on(window, 'nim-way-back', (event) => {
      if (holdsResults()) event.preventDefault();
    }),
  ];
  return () => stops.forEach((stop) => stop());
});
