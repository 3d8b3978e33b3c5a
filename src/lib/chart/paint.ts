// The drawing's colours and type, as attributes: some drawing programs ignore a style sheet.
import type { Label } from './drawing';

type Attributes = Record<string, string | number>;

export const LETTERING: Record<Label['style'], Attributes> = {
  name: { 'font-family': 'var(--serif)', 'font-size': 15, 'font-weight': 'bold' },
  event: { 'font-weight': 'bold' },
  after: {},
  always: {},
  guard: { fill: 'var(--good)' },
  action: { fill: 'var(--muted)' },
};

export const BOXES = {
  frame: { fill: 'var(--paper)', stroke: 'var(--edge)' },
  compound: { fill: 'var(--tray)', stroke: 'var(--edge)' },
  state: { fill: 'var(--card)', stroke: 'var(--ink)' },
  label: { fill: 'var(--paper)' },
  progress: { class: 'progress' },
} satisfies Record<string, Attributes>;
