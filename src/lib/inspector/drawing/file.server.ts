import theme from '$lib/ui/theme.css?raw';
import { withThemeValues } from '$lib/ui/theme.server';
import { render } from 'svelte/server';
import type { AnyStateMachine } from 'xstate';
import Chart from './Chart.svelte';
import { graphOf } from './graph';
import { FULL } from './labels';
import { layOut } from './layout.server';

async function drawn(machine: AnyStateMachine): Promise<string> {
  const graph = graphOf(machine);
  const { body } = render(Chart, { props: { graph, drawing: await layOut(graph, FULL) } });
  return `${body.replace(/<!--.*?-->/g, '')}\n`;
}

/** A machine's chart as an SVG file for any drawing program, in the light theme. */
export async function chartFile(machine: AnyStateMachine): Promise<string> {
  return withThemeValues(await drawn(machine));
}

/** The same for a browser. It carries the theme, so it is light or dark as the page that shows it is. */
export async function chartImage(machine: AnyStateMachine): Promise<string> {
  return (await drawn(machine)).replace('</svg>', () => `<style>${theme}</style></svg>`);
}
