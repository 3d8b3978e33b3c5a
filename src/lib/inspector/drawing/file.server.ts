import { themeValue, withThemeValues } from '$lib/ui/theme.server';
import { render } from 'svelte/server';
import type { AnyStateMachine } from 'xstate';
import Chart from './Chart.svelte';
import { fitted } from './fit.server';
import { graphOf } from './graph';
import { FULL } from './labels';

async function drawn(machine: AnyStateMachine): Promise<string> {
  const graph = graphOf(machine);
  const drawing = await fitted(graph, [FULL], { width: 1366, height: 768 });
  const { body } = render(Chart, { props: { graph, drawing } });
  return `${body.replace(/<!--.*?-->/g, '')}\n`;
}

/** A machine's chart as an SVG file for any drawing program, in the light theme. */
export async function chartFile(machine: AnyStateMachine): Promise<string> {
  return withThemeValues(await drawn(machine));
}

/** The same for a browser. It is light or dark as the reader's device is. */
export async function chartImage(machine: AnyStateMachine): Promise<string> {
  const svg = await drawn(machine);
  const names = [...new Set(svg.match(/(?<=var\()--[\w-]+/g))];
  const values = (scheme: 'light' | 'dark'): string =>
    `svg{${names.map((name) => `${name}:${themeValue(name, scheme)}`).join(';')}}`;
  const style = `${values('light')}@media (prefers-color-scheme:dark){${values('dark')}}`;
  return svg.replace('</svg>', () => `<style>${style}</style></svg>`);
}
