<!-- @component The table and four panels on one screen: side by side, or on a phone one at a time. -->
<script lang="ts">
  import { earlyChoice } from '$lib/table/early-choices';
  import Settings from '$lib/table/Settings.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Text from '$lib/ui/Text.svelte';
  import Code from './Code.svelte';
  import Context from './Context.svelte';
  import type { Drawing } from './drawing';
  import EventLog from './EventLog.svelte';
  import Events from './Events.svelte';
  import InspectedTable from './InspectedTable.svelte';
  import { entryIn } from './log';
  import { gameOn, marksOn, type InspectorProps } from './view';
  import Intro from './Intro.svelte';
  import LiveChart from './LiveChart.svelte';
  import { timerLength } from './machine';
  import { partOf } from './part';
  import type { Entry } from './replay';
  import type { Source } from './source.server';
  import { TOUR, type Panel } from './tour';

  let { inspector, send, drawing, source }: InspectorProps & { drawing: Drawing; source: Source } =
    $props();

  let tab = $state<Panel>(earlyChoice(['log', 'context', 'source']) ?? 'chart');
  /** A pressed part stays chosen until the next event. */
  let pressed = $state.raw<{ id: string; during: Entry }>();

  const entry = $derived(entryIn(inspector.context));
  const marks = $derived(marksOn(inspector));
  const chosen = $derived(pressed?.during === entry ? pressed.id : undefined);
  const part = $derived(partOf(chosen ?? marks.active.at(-1) ?? '', drawing, source));
  const lit = $derived(inspector.matches('touring') && TOUR[inspector.context.tourStep]?.panel);

  const longestCaption = $derived(
    drawing.transitions
      .map(({ id }) => partOf(id, drawing, source))
      .map(({ name, meaning }) => `${name} ${meaning}`)
      .sort((a, b) => b.length - a.length)[0],
  );

  const panel = (name: Panel): string =>
    `panel ${name}-panel ${name === (lit || tab) ? 'shown' : ''} ${name === lit ? 'lit' : ''}`;

  function show(name: Panel): void {
    send({ type: 'LEAVE' });
    tab = name;
  }
</script>

<div>
  <div class="screen">
    <div class="intro"><Intro {inspector} {send} /></div>
    <div class="tabs">
      <Choice
        legend="Panel"
        unseen
        labels={{ chart: 'Chart', log: 'Log', context: 'Context', source: 'Source' }}
        value={lit || tab}
        onchange={show}
      />
    </div>
    <figure class={panel('chart')}>
      <LiveChart
        {drawing}
        {marks}
        timerLength={inspector.matches('running') ? timerLength(inspector.context) : 0}
        {chosen}
        onchoose={(id) => (pressed = { id, during: entry })}
        onpress={() => show('source')}
      />
      <figcaption class="reserved" data-longest={longestCaption}>
        <p><strong><Text value={part.name} /></strong> <Text value={part.meaning} /></p>
      </figcaption>
    </figure>
    <div class="table"><InspectedTable {inspector} {send} /></div>
    <div class={panel('log')}><EventLog {inspector} {send} /></div>
    <div class="facts">
      <div class="stack {panel('context')}">
        <Events {inspector} {send} />
        <Context {inspector} />
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
      <section class={panel('source')} aria-label="Source" tabindex="0">
        <h2 class="label">Source</h2>
        <p><code><Text value="{source.file}:{part.line}" /></code></p>
        <p class="aside meaning"><Text value="{part.name}: {part.meaning}" /></p>
        <Code html={part.html} />
      </section>
    </div>
  </div>
  <div class="cluster fields">
    <Choice
      legend="Speed"
      labels={{ normal: 'Normal', slow: 'Slow motion', paused: 'Pause' }}
      value={inspector.context.speed}
      onchange={(speed) => send({ type: 'SPEED', speed })}
    />
    <Settings
      seats={gameOn(inspector).seats}
      onchange={(setup) => send({ type: 'SEND', event: { type: 'RESTART', setup } })}
    />
  </div>
</div>

<style>
  :global([data-page='chart.html'] body) {
    max-width: 90rem;
  }

  .screen {
    display: grid;
    grid-template: 'intro' 'tabs' 'panel' minmax(9rem, 1fr) 'table' / minmax(0, 1fr);
    gap: 4px 20px;
    height: calc(var(--page-height) - 2px);
    min-height: min-content;
  }

  .intro {
    grid-area: intro;
  }

  .table {
    grid-area: table;
  }

  .panel {
    overflow: auto;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    /* A panel takes the room that is left, and asks for none. */
    contain: size;
  }

  .chart-panel,
  .log-panel {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0;
  }

  .lit {
    outline: 3px solid var(--accent);
  }

  figcaption {
    padding: 4px 10px;
    background: var(--card);
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  strong {
    color: var(--accent);
  }

  .fields {
    gap: 12px 20px;
    margin-top: 8px;
  }

  @media not (min-width: 72em) {
    .facts {
      display: contents;
    }

    .panel {
      grid-area: panel;
    }

    .panel:not(.shown),
    figcaption {
      display: none;
    }
  }

  @media (min-width: 40em) and (orientation: landscape) {
    .screen {
      grid-template: 'tabs intro' auto 'panel intro' 1em 'panel table' 1fr / minmax(0, 1fr) 21.5rem;
    }
  }

  @media (min-width: 72em) {
    .screen {
      grid-template:
        'intro intro intro' auto
        'chart table facts' auto
        'chart log facts' minmax(8rem, 1fr)
        / minmax(0, 3fr) 20.5rem minmax(0, 1.65fr);
      gap: 8px 12px;
      height: clamp(34rem, var(--page-height) - 8px, 45rem);
    }

    /* The chart's caption says the same. */
    .tabs,
    .meaning {
      display: none;
    }

    .chart-panel {
      grid-area: chart;
    }

    .log-panel {
      grid-area: log;
    }

    .facts {
      display: grid;
      grid-area: facts;
      /* In a short window the context scrolls, so that the source keeps over half of the column. */
      grid-template-rows: minmax(0, auto) minmax(min(55%, 18rem), 1fr);
      gap: 8px;
      contain: size;
    }

    .context-panel {
      contain: none;
    }
  }
</style>
