import { on } from 'svelte/events';
import { fromCallback } from 'xstate';
import { changeProgress } from '../flow/progress';
import type { StorageNews, StorageRequest } from '../flow/records';
import { openCopies } from './copies';
import { progressIn, tabRecordIn } from './formats';
import { shelf } from './shelf';

/** Keeps the progress, and a copy of each attempt, in local storage. */
export const webStorage = fromCallback<StorageRequest>(({ receive, sendBack }) => {
  const tell: (news: StorageNews) => void = sendBack;
  const device = shelf(() => localStorage, progressIn);
  const tab = shelf(() => sessionStorage, tabRecordIn);
  const copies = openCopies(tab);
  const { test, openSet } = tab.read();
  const recall = (): void => tell({ type: 'RECALL', progress: device.read(), openSet });

  /** The set whose copy is of this page's attempt. */
  let owned: string | undefined;

  function answer(request: Exclude<StorageRequest, { type: 'PROGRESS' }>): void {
    const { type, key } = request;
    if (type !== 'COPY') owned = type === 'FETCH' ? key : undefined;
    if (type === 'ERASE') return copies.erase(key);
    if (type === 'FETCH') return tell({ type: 'FETCHED', ...copies.take(key) });
    // A first copy asks too: another tab may have played the set since this page looked.
    const other = key !== owned && copies.find(key);
    if (other) return tell({ type: 'FOUND', playedAt: other.playedAt });
    if (type !== 'COPY') return;
    owned = key;
    copies.keep(key, { ...request.attempt, playedAt: Date.now() });
  }

  receive((request) => {
    if (request.type === 'PROGRESS') {
      device.change((progress) => changeProgress(progress, request.change));
      // One event may make several changes, and the chart must not recall only the first.
      return queueMicrotask(recall);
    }
    answer(request);
    if (!copies.areStored()) tell({ type: 'REFUSED' });
  });

  device.change((progress) => (progress.test === undefined ? { ...progress, test } : progress));
  recall();

  const stops = [
    on(window, 'storage', recall),
    on(window, 'pageshow', ({ persisted }) => {
      if (!persisted) return;
      recall();
      tell({ type: 'RESTORED' });
    }),
  ];
  return () => stops.forEach((stop) => stop());
});
