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

  receive((request) => {
    if (request.type === 'PROGRESS') {
      device.change((progress) => changeProgress(progress, request.change));
      // One event may make several changes, and the chart must not recall only the first.
      return queueMicrotask(recall);
    }
    const { type, key } = request;
    if (type === 'COPY') copies.keep(key, { ...request.attempt, playedAt: Date.now() });
    else if (type === 'ERASE') copies.erase(key);
    else if (type === 'FETCH') tell({ type: 'FETCHED', ...copies.take(key) });
    else if (copies.find(key)) tell({ type: 'FOUND', playedAt: copies.find(key)?.playedAt });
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
