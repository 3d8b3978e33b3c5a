import theme from '$lib/ui/theme.css?raw';
import { render } from 'svelte/server';
import type { AnyStateMachine } from 'xstate';
import Chart from './Chart.svelte';
import { graphOf } from './graph';
import { layOut } from './layout.server';

/** The light theme's value of a custom property. Drawing programs do not read them. */
function literal(name: string): string {
  const [, light, only] = new RegExp(`${name}: (?:light-dark\\((#\\w+)|([^;]+))`).exec(theme) ?? [];
  const value = light ?? only;
  if (!value) throw new Error(`The theme has no ${name}.`);
  return value;
}

/** A machine's chart as an SVG file that stands alone. */
export async function chartFile(machine: AnyStateMachine): Promise<string> {
  const { body } = render(Chart, { props: { drawing: await layOut(graphOf(machine)) } });
  return `${body.replace(/<!--.*?-->/g, '').replace(/var\((--[\w-]+)\)/g, (_, name) => literal(name))}\n`;
}
