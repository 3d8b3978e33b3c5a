// The drawing's colours and type, as attributes: some drawing programs ignore a style sheet.
import type { Label } from './drawing';

interface Paint {
  fill?: string;
  stroke?: string;
  dashes?: string;
  family?: string;
  size?: number;
  weight?: string;
}

export const LETTERING: Record<Label['style'], Paint> = {
  name: { family: 'var(--serif)', size: 15, weight: 'bold' },
  event: { weight: 'bold' },
  after: {},
  always: {},
  guard: {},
  inner: { fill: 'var(--muted)' },
  action: { fill: 'var(--muted)' },
};

export const BOXES: Record<
  | 'frame'
  | 'compound'
  | 'region'
  | 'state'
  | 'passing'
  | 'label'
  | 'stacked'
  | 'inside'
  | 'progress',
  Paint
> = {
  frame: { fill: 'var(--paper)', stroke: 'var(--edge)' },
  compound: { fill: 'var(--tray)', stroke: 'var(--edge)' },
  region: { fill: 'var(--tray)', stroke: 'var(--ink)', dashes: '8 5' },
  state: { fill: 'var(--card)', stroke: 'var(--ink)' },
  passing: { fill: 'var(--paper)', stroke: 'var(--muted)', dashes: '2 3' },
  label: { fill: 'var(--paper)' },
  stacked: { fill: 'var(--paper)', stroke: 'var(--line)' },
  inside: { fill: 'none' },
  progress: {},
};
