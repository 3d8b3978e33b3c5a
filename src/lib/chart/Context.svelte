<!-- @component The machine's context as it is, then what the page derives from it. -->
<script lang="ts">
  import { moverIn } from '$lib/game/setup';
  import { rowSizes } from '$lib/nim/rules';
  import { entryIn } from './log';
  import { gameOn, type InspectorProps } from './view';

  let { inspector }: Pick<InspectorProps, 'inspector'> = $props();

  const entry = $derived(entryIn(inspector.context));
  const game = $derived(gameOn(inspector));
  const facts = $derived({
    position: rowSizes(game.position),
    mover: game.over ? null : moverIn(game),
    winner: game.winner ?? null,
  });

  const written = (value: unknown): string =>
    JSON.stringify(value)
      .replace(/"(\w+)":/g, '$1:\u00a0')
      .replaceAll(',', ', ');
</script>

{#snippet values(name: string, now: object, was?: object)}
  <section aria-label={name}>
    <h2 class="label">{name}</h2>
    <dl translate="no">
      {#each Object.entries(now) as [key, value] (key)}
        {const text = $derived(written(value))}
        <dt>{key}</dt>
        <dd>
          {#if was && written(Reflect.get(was, key)) !== text}<mark>{text}</mark>
            <small>changed</small>{:else}{text}{/if}
        </dd>
      {/each}
    </dl>
  </section>
{/snippet}

{@render values('Context', entry.context, entry.before?.context)}
{@render values('Derived, not stored', facts)}

<style>
  dl {
    display: grid;
    grid-template-columns: 10ch minmax(0, 1fr);
    font: 0.75rem / 1.5 var(--mono);
  }

  dt,
  small {
    color: var(--muted);
  }

  mark {
    background: var(--accent-wash);
    color: inherit;
  }
</style>
