<!-- @component A machine's view and four panels on one screen: side by side, or on a phone one at a time. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import type { Snippet } from 'svelte';
  import type { AnyEventObject } from 'xstate';
  import type { Drawn } from './charts.server';
  import { graphOf } from './drawing/graph';
  import { chosenAmong, timerLength, type InspectorProps } from './machine';
  import Context from './panels/Context.svelte';
  import EventLog from './panels/EventLog.svelte';
  import Events from './panels/Events.svelte';
  import Guides from './panels/Guides.svelte';
  import './panels/inspector.css';
  import Lanes from './panels/Lanes.svelte';
  import LiveChart from './panels/LiveChart.svelte';
  import Source from './panels/Source.svelte';
  import Transport from './panels/Transport.svelte';
  import { lanesUnder, machinesUnder } from './running/actors';
  import type { Hop } from './running/hops';
  import { entryIn, type Entry } from './running/log';
  import { marksOn, offersAt } from './running/marks';
  import { actorsAt } from './running/record';
  import { activePart, partBehind, partOf, type Chosen } from './source/part';
  import type { Panel } from './subject';

  interface Props extends InspectorProps {
    /** By the id of the machine, and of each machine that it invokes. */
    charts: Record<string, Drawn>;
    /** Stands over the chart. */
    children: Snippet;
    /** The one on show, where there is room for only one. */
    panel?: Panel;
  }

  let { inspector, send, charts, children, panel = 'chart' }: Props = $props();

  /** A pressed part stays chosen until the next event, or for as long as a demo plays. */
  let pressed = $state.raw<Chosen & { during: Entry; hop?: Hop }>();

  const subject = $derived(inspector.context.subject);
  const log = $derived(inspector.context.log);
  const entry = $derived(entryIn(inspector.context));
  const watching = $derived(inspector.matches('watching'));
  const { root, actors } = $derived(actorsAt(subject, entry));
  const actor = $derived(chosenAmong(actors, inspector.context.lane));
  const machine = $derived(actor.snapshot.machine);
  const graphs = $derived(
    new Map(machinesUnder(subject.machine).map((one) => [one.id, graphOf(one)])),
  );
  const [graph, drawn] = $derived([graphs.get(machine.id), charts[machine.id]]);
  const offers = $derived(offersAt(subject, entry, root));
  const marks = $derived(graph && marksOn(actor, graph, entry, offers));
  const chosen = $derived(pressed?.during === entry || watching ? pressed : undefined);
  const shown = $derived(
    chosen ?? { machine: machine.id, id: graph && activePart(graph, marks?.leaves[0]) },
  );
  const part = $derived.by(() => {
    const [its, source] = [graphs.get(shown.machine), charts[shown.machine]?.source];
    return its && source && partOf(shown.id ?? '', its, source);
  });
  const changed = $derived(
    entry.hops.flatMap((hop) => (hop.address === actor.address ? hop.changed : [])),
  );
  const tourStep = $derived(
    inspector.matches('touring') ? subject.tour[inspector.context.tourStep] : undefined,
  );

  $effect.pre(() => {
    if (tourStep) panel = tourStep.panel;
  });

  const sendOn = (event: AnyEventObject): void => send({ type: 'SEND', event });
  const choose = (id: string): void => void (pressed = { machine: machine.id, id, during: entry });
  const look = (name: Panel): unknown[] => [
    'panel',
    `${name}-panel`,
    { shown: name === panel, lit: name === tourStep?.panel },
  ];

  function pressPart(id: string): void {
    const event = marks?.open[id];
    if (event) sendOn(event);
    else panel = 'source';
    choose(id);
  }

  function pressArrow(during: Entry, hop?: Hop): void {
    send({ type: 'REWIND', at: during.number });
    const source = charts[hop?.sender?.machine ?? '']?.source;
    pressed = hop && { ...partBehind(hop, actors, source), during, hop };
  }

  function chooseLane(machine: string): void {
    send({ type: 'CHOOSE', machine });
    [pressed, panel] = [undefined, 'chart'];
  }
</script>

<div
  class={['inspector', { touring: tourStep, family: actors.length > 1 && panel === 'chart' }]}
  style:--lanes={lanesUnder(subject.machine)}
>
  <div class="column">
    <div class="lead">{@render children()}</div>
    <div class="tabs">
      <Choice
        legend="Panel"
        unseen
        labels={{ chart: 'Chart', log: 'Log', context: 'Context', source: 'Source' }}
        value={panel}
        onchange={(name) => (panel = name)}
      />
    </div>
    <section class={look('chart')} aria-label="Chart">
      {#if graph && drawn && marks}
        <LiveChart
          {graph}
          {marks}
          drawings={drawn.drawings}
          timerLength={watching
            ? timerLength(inspector.context, 'slow')
            : inspector.matches({ manual: 'running' })
              ? timerLength(inspector.context)
              : 0}
          chosen={chosen?.hop ? undefined : chosen?.id}
          onchoose={choose}
          onpress={pressPart}
        />
      {/if}
    </section>
  </div>
  <div class="column middle">
    <div class="guides"><Guides {inspector} {send} /></div>
    <div class="transport"><Transport {inspector} {send} /></div>
    <div class="view"><subject.View snapshot={root} send={sendOn} /></div>
    <div class="events"><Events {offers} send={sendOn} /></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div class={look('context')} tabindex="0">
      <Context name="Context" values={actor.snapshot.context} {changed} />
      {#if subject.derived && actor.address === '/'}
        <Context name="Derived, not stored" values={subject.derived(root)} />
      {/if}
    </div>
  </div>
  <div class="column">
    <div class={look('log')}>
      <h2><span class="label" id="event-log">Event log</span> Press an arrow to rewind.</h2>
      <Lanes {actors} chosen={actor.address} onchoose={chooseLane} />
      <EventLog {log} at={entry.number} pressed={chosen?.hop} onpress={pressArrow} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <section class={look('source')} aria-label="Source" tabindex="0">
      {#if part}<Source {part} />{/if}
    </section>
  </div>
</div>
{#if subject.Settings}
  <div class="inspector-settings"><subject.Settings snapshot={root} send={sendOn} /></div>
{/if}
