<!-- @component A machine's chart and what it means, its view, and one panel. On a phone, the chart is one of the panels. -->
<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import type { Snippet } from 'svelte';
  import type { AnyEventObject } from 'xstate';
  import type { Drawn } from './charts.server';
  import { graphOf } from './drawing/graph';
  import { chosenAmong, timerLength, type InspectorProps } from './machine';
  import Context from './panels/Context.svelte';
  import Detail from './panels/Detail.svelte';
  import EventLog from './panels/EventLog.svelte';
  import Events from './panels/Events.svelte';
  import Guides from './panels/Guides.svelte';
  import './panels/inspector.css';
  import Lanes from './panels/Lanes.svelte';
  import Pane from './panels/Pane.svelte';
  import Source from './panels/Source.svelte';
  import Transport from './panels/Transport.svelte';
  import { lanesUnder, machinesUnder } from './running/actors';
  import type { Hop } from './running/hops';
  import { entryIn, type Entry } from './running/log';
  import { marksOn, offersAt } from './running/marks';
  import { actorsAt } from './running/record';
  import { activePart, litState, partBehind, partOf, type Chosen, type Part } from './source/part';
  import type { Panel } from './subject';

  interface Props extends InspectorProps {
    /** By the id of the machine, and of each machine that it invokes. */
    charts: Record<string, Drawn>;
    /** Stands first. */
    children: Snippet;
    /** The one on show. Where the chart has a place of its own, `chart` stands for the log. */
    panel?: Panel;
  }

  let { inspector, send, charts, children, panel = 'chart' }: Props = $props();

  /** A pressed part stays chosen until the next event. */
  let pressed = $state.raw<Chosen & { during: Entry; hop?: Hop }>();
  let detail = $state(false);
  let logWidth = $state(0);
  let detailButton: HTMLElement;

  const subject = $derived(inspector.context.subject);
  const log = $derived(inspector.context.log);
  const entry = $derived(entryIn(inspector.context));
  const running = $derived(inspector.matches({ manual: 'running' }));
  const { root, actors } = $derived(actorsAt(subject, entry));
  const actor = $derived(chosenAmong(actors, inspector.context.lane));
  const machine = $derived(actor.snapshot.machine);
  const graphs = $derived(
    new Map(machinesUnder(subject.machine).map((one) => [one.id, graphOf(one)])),
  );
  const graph = $derived(graphs.get(machine.id) ?? graphOf(machine));
  const drawn = $derived(charts[machine.id]);
  const offers = $derived(offersAt(subject, entry, root));
  const marks = $derived(marksOn(actor, graph, entry, offers));
  const chosen = $derived(pressed?.during === entry ? pressed : undefined);
  const lit = $derived(litState(graph, marks));
  const told = $derived(partFor(lit));
  const coded = $derived(partFor(activePart(graph, lit)));
  const tab = $derived(panel === 'chart' && logWidth > 0 ? 'log' : panel);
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
  const look = (name: Panel): unknown[] => ['panel', `${name}-panel`, { shown: name === panel }];

  const pane = $derived({
    graph,
    marks,
    timerLength: running ? timerLength(inspector.context) : 0,
    chosen: chosen?.hop ? undefined : chosen?.id,
    onchoose: choose,
    onpress: pressPart,
  });

  /** The chosen part, or else this one. */
  function partFor(otherwise: string): Part | undefined {
    const shown = chosen ?? { machine: machine.id, id: otherwise };
    const [its, source] = [graphs.get(shown.machine), charts[shown.machine]?.source];
    return its && source && partOf(shown.id, its, source);
  }

  function showDetail(): void {
    // A dialog gives focus back to what had it, and the pane is about to go.
    detailButton.focus({ preventScroll: true });
    detail = true;
  }

  function pressPart(id: string, closed: boolean): void {
    const event = marks.open[id];
    if (event) sendOn(event);
    else if (closed) showDetail();
    else if (tab !== 'chart') panel = 'source';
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

{#snippet caption()}
  <p class="caption">
    <b class={{ chosen }}><Text value="{chosen ? '' : 'Now: '}{told?.name}" /></b>
    <Text value={told?.meaning} />
  </p>
{/snippet}

<div
  class={['inspector', { touring: tourStep }]}
  data-panel={panel}
  style:--lanes={lanesUnder(subject.machine)}
>
  <div class="main">
    <div class="machines">{@render children()}</div>
    <Guides {inspector} {send} />
    {@render caption()}
    <button class="button detail" onclick={showDetail} bind:this={detailButton}>Detail</button>
    <section class={look('chart')} aria-label="Chart">
      {#if drawn && !detail}<Pane {...pane} drawings={drawn.drawings} />{/if}
    </section>
  </div>
  <div class="beside">
    <Transport {inspector} {send} />
    <div class="view"><subject.View snapshot={root} send={sendOn} /></div>
    <div class="tabs">
      <Choice
        legend="Panel"
        unseen
        labels={{ chart: 'Chart', log: 'Log', context: 'Context', source: 'Source' }}
        value={tab}
        onchange={(name) => (panel = name)}
      />
    </div>
    <div class={look('log')} bind:offsetWidth={logWidth}>
      <h2><span class="label" id="event-log">Event log</span> Press an arrow to rewind.</h2>
      <Lanes {actors} chosen={actor.address} onchoose={chooseLane} />
      <EventLog {log} at={entry.number} pressed={chosen?.hop} {running} onpress={pressArrow} />
    </div>
    <div class={look('context')}>
      <Context name="Context" values={actor.snapshot.context} {changed} />
      {#if subject.derived && actor.address === '/'}
        <Context name="Derived, not stored" values={subject.derived(root)} />
      {/if}
      <Events {offers} send={sendOn} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <section class={look('source')} aria-label="Source" tabindex="0">
      {#if coded}<Source part={coded} />{/if}
    </section>
  </div>
  {#if drawn && detail}
    <Detail {...pane} drawings={drawn.drawings} {caption} onclose={() => (detail = false)} />{/if}
</div>
{#if subject.Settings}
  <div class="inspector-settings"><subject.Settings snapshot={root} send={sendOn} /></div>
{/if}
