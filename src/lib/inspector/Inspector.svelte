<!-- @component A machine's view and four panels on one screen: side by side, or on a phone one at a time. -->
<script lang="ts" generics="Machine extends AnyStateMachine">
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { AnyEventObject, AnyStateMachine, EventFromLogic, SnapshotFrom } from 'xstate';
  import Actors from './panels/Actors.svelte';
  import type { Drawn } from './charts.server';
  import Code from './source/Code.svelte';
  import Context from './panels/Context.svelte';
  import EventLog from './panels/EventLog.svelte';
  import Events from './panels/Events.svelte';
  import { graphOf } from './drawing/graph';
  import Guides from './panels/Guides.svelte';
  import './panels/inspector.css';
  import LiveChart from './panels/LiveChart.svelte';
  import { entryIn, type Entry } from './running/log';
  import { timerLength, type InspectorProps } from './machine';
  import { partOf } from './source/part';
  import { actorsAt } from './running/record';
  import type { Panel } from './subject';
  import Transport from './panels/Transport.svelte';
  import { marksOn, offersAt } from './running/marks';

  interface Props extends InspectorProps {
    /** By the id of the machine, and of each machine that it invokes. */
    charts: Record<string, Drawn>;
    /** Draws the machine's own interface. */
    view: Snippet<[SnapshotFrom<Machine>, (event: EventFromLogic<Machine>) => void]>;
    /** Stands over the chart. */
    children?: Snippet;
    /** The one on show, where there is room for only one. */
    panel?: Panel;
  }

  let { inspector, send, charts, view, children, panel = 'chart' }: Props = $props();

  let address = $state('/');
  /** A pressed part stays chosen until the next event, and one that sent an event until the one after. */
  let pressed = $state.raw<{ id: string; during: Entry }>();

  const subject = $derived(inspector.context.subject);
  const entry = $derived(entryIn(inspector.context));
  const { root, actors } = $derived(actorsAt(subject, entry));
  /** Where the chosen actor has stopped, its nearest parent. */
  const actor = $derived(
    actors.findLast((one) => address.startsWith(one.address)) ?? { address, snapshot: root },
  );
  const machine = $derived(actor.snapshot.machine);
  const graph = $derived(graphOf(machine));
  const drawn = $derived(charts[machine.id]);
  const offers = $derived(offersAt(subject, entry, root));
  const marks = $derived(marksOn(actor, graph, entry, offers));
  const chosen = $derived(pressed?.during === entry ? pressed.id : undefined);
  const changed = $derived(
    entry.hops.flatMap((hop) => (hop.address === actor.address ? hop.changed : [])),
  );
  const tourStep = $derived(
    inspector.matches('touring') ? subject.tour?.[inspector.context.tourStep] : undefined,
  );

  $effect.pre(() => {
    if (tourStep) panel = tourStep.panel;
  });

  const sendOn = (event: AnyEventObject): void => send({ type: 'SEND', event });
  const choose = (id: string): void => void (pressed = { id, during: entry });
  const look = (name: Panel): unknown[] => [
    'panel',
    `${name}-panel`,
    { shown: name === panel, lit: name === tourStep?.panel },
  ];

  function press(id: string): void {
    const event = marks.open[id];
    if (event) sendOn(event);
    choose(id);
    panel = 'source';
  }

  function chooseActor(at: string): void {
    [address, pressed] = [at, undefined];
  }
</script>

<div class={['inspector', { touring: tourStep }]}>
  <div class="lead">{@render children?.()}</div>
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
    {#if drawn}
      <LiveChart
        {graph}
        {drawn}
        {marks}
        timerLength={inspector.matches({ manual: 'running' }) || inspector.matches('watching')
          ? timerLength(inspector.context)
          : 0}
        {chosen}
        onchoose={choose}
        onpress={press}
      >
        <Actors {actors} chosen={actor.address} onchoose={chooseActor} />
      </LiveChart>
    {/if}
  </section>
  <div class="middle">
    <div class="guides"><Guides {inspector} {send} /></div>
    <div class="transport"><Transport {inspector} {send} /></div>
    <div class="view">{@render view(root as SnapshotFrom<Machine>, sendOn)}</div>
    <div class="events"><Events {offers} send={sendOn} /></div>
  </div>
  <div class="facts">
    <div class={look('log')}><EventLog {inspector} {send} /></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div class={look('context')} tabindex="0">
      <Context name="Context" values={actor.snapshot.context ?? {}} {changed} />
      {#if subject.derived && actor.address === '/'}
        <Context name="Derived, not stored" values={subject.derived(root)} />
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <section class={look('source')} aria-label="Source" tabindex="0">
      {#if drawn}
        {const part = $derived(
          partOf(chosen ?? marks.leaves[0] ?? machine.id, graph, drawn.source),
        )}
        <h2><span class="label">Source</span> <code><Text value={part.place} /></code></h2>
        <p><strong><Text value={part.name} /></strong> <Text value={part.meaning} /></p>
        <Code html={part.html} />
      {/if}
    </section>
  </div>
</div>
