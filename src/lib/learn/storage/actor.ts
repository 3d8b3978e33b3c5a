import { on } from 'svelte/events';
import { fromCallback } from 'xstate';
import { changeProgress } from '../flow/progress';
import type { StorageNews, StorageRequest } from '../flow/records';
import { isSameCopy, openCopies } from './copies';
import { progressIn, tabRecordIn, type Copy } from './formats';
import { shelf } from './shelf';

/** Keeps the progress, and a copy of each attempt, in local storage. */
export const webStorage = fromCallback<StorageRequest>(({ receive, sendBack }) => {
  const tell: (news: StorageNews) => void = sendBack;
  const device = shelf(() => localStorage, progressIn);
  const tab = shelf(() => sessionStorage, tabRecordIn);
  const copies = openCopies(tab);
  const { test, openSet } = tab.read();
  const recall = (): void => tell({ type: 'RECALL', progress: device.read(), openSet });

  /** The copy that this page last read or wrote. It writes over no other. */
  let seen: Copy | undefined;

  function answer(request: Exclude<StorageRequest, { type: 'PROGRESS' }>): void {
    const { type, key } = request;
    if (type === 'FETCH') {
      const { copy, name } = copies.take(key);
      seen = copy;
      return tell({ type: 'FETCHED', attempt: { help: copy.help, efforts: copy.efforts }, name });
    }
    if (type === 'ERASE') copies.erase(key, seen);
    const found = copies.find(key);
    if (found && !(type === 'COPY' && isSameCopy(found, seen))) {
      seen = found;
      return tell({ type: 'FOUND', playedAt: found.playedAt });
    }
    if (type === 'COPY') copies.keep(key, { ...request.attempt, playedAt: Date.now() });
    seen = copies.find(key);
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
