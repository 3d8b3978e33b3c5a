// The device's copy of the latest attempt at each set. A copy has no name.
import { NO_ATTEMPT, type Attempt } from '../sets/attempts';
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

interface Copies {
  find: (key: string) => Copy | undefined;
  take: (key: string) => { attempt: Attempt; name: string };
  keep: (key: string, copy: Copy) => void;
  erase: (key: string) => void;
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
      const { help, efforts }: Copy = find(key) ?? NO_ATTEMPT;
      const { name = '' } = tab.read().sets[key] ?? {};
      // A copy that has a time is this one, or is newer than the tab's.
      if (help && device.read().sets[key]?.playedAt === undefined) keep(key, { help, efforts });
      leaveTab(key);
      return { attempt: { help, efforts }, name };
    },
    erase(key) {
      device.change(({ sets }) => ({ sets: without(key, sets) }));
      leaveTab(key);
    },
    areStored: device.isStored,
  };
}
