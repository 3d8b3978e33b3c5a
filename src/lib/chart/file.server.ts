import { withThemeValues } from '$lib/ui/theme.server';
import { render } from 'svelte/server';
import type { AnyStateMachine } from 'xstate';
import Chart from './Chart.svelte';
import { graphOf } from './graph';
import { layOut } from './layout.server';

/** A machine's chart as an SVG file that stands alone. */
export async function chartFile(machine: AnyStateMachine): Promise<string> {
  const { body } = render(Chart, { props: { drawing: await layOut(graphOf(machine)) } });
  return `${withThemeValues(body.replace(/<!--.*?-->/g, ''))}\n`;
}
