// The device's copy of the latest attempt at each set. A copy has no name.
import { NO_ATTEMPT } from '../sets/attempts';
import { copiesIn, type BySet, type Copy, type TabRecord } from './formats';
import { shelf, type Shelf } from './shelf';

const MOST_SETS = 10;

const latest = (count: number, sets: BySet<Copy>): BySet<Copy> =>
  Object.fromEntries(
    Object.entries(sets)
      .sort(([, one], [, other]) => (other.playedAt ?? 0) - (one.playedAt ?? 0))
      .slice(0, count),
  );

const without = <Value>(key: string, sets: BySet<Value>): BySet<Value> =>
  Object.fromEntries(Object.entries(sets).filter(([other]) => other !== key));

const facts = (copy?: Copy): string => JSON.stringify([copy?.playedAt, copy?.help, copy?.efforts]);

export const isSameCopy = (one?: Copy, other?: Copy): boolean => facts(one) === facts(other);

interface Copies {
  find: (key: string) => Copy | undefined;
  take: (key: string) => { copy: Copy; name: string };
  keep: (key: string, copy: Copy) => void;
  /** Any copy but `seen` stays. */
  erase: (key: string, seen?: Copy) => void;
  areStored: () => boolean;
}

/**
 * An earlier release kept attempts in the tab. They are copied to the device once. The tab keeps
 * each, with its name, until its question is answered, because the device may hold someone else's.
 */
export function openCopies(tab: Shelf<TabRecord>): Copies {
  const device = shelf(() => localStorage, copiesIn);
  const find: Copies['find'] = (key) => tab.read().sets[key] ?? device.read().sets[key];
  const keep: Copies['keep'] = (key, copy) =>
    device.change(({ sets }) => ({
      sets: { ...latest(MOST_SETS - 1, without(key, sets)), [key]: copy },
    }));

  function leaveTab(key: string): void {
    tab.change((record) => {
      const sets = without(key, record.sets);
      return { ...record, sets, name: Object.keys(sets).length > 0 ? record.name : undefined };
    });
  }

  const { sets: old, moved } = tab.read();
  if (!moved && Object.keys(old).length > 0) {
    device.change(({ sets }) => ({
      sets: latest(MOST_SETS, { ...copiesIn({ sets: old }).sets, ...sets }),
    }));
    tab.change((record) => ({ ...record, moved: device.isStored() }));
  }

  return {
    find,
    keep,
    take(key) {
      const { help, efforts, playedAt }: Copy = find(key) ?? NO_ATTEMPT;
      const { name = '' } = tab.read().sets[key] ?? {};
      const copy = { help, efforts, playedAt };
      if (help && !device.read().sets[key]) keep(key, copy);
      leaveTab(key);
      return { copy, name };
    },
    erase(key, seen) {
      if (isSameCopy(device.read().sets[key], seen))
        device.change(({ sets }) => ({ sets: without(key, sets) }));
      leaveTab(key);
    },
    areStored: device.isStored,
  };
}
