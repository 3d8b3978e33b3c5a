<!-- @component What to leave in the usual game, as small pictures. -->
<script lang="ts">
  import Pebble from '$lib/table/Pebble.svelte';
  import { SHAPES } from '../tasks/shapes';

  /** In one line, to stand over a table. */
  let { small }: { small?: boolean } = $props();

  const pictures = $derived([
    { name: small ? '2 equal' : 'Any two equal rows, and nothing else', rows: [4, 4] },
    ...SHAPES.map((name) => ({ name, rows: name.split('/').map(Number) })),
  ]);
</script>

<ul class={{ small }} aria-label="Shapes to leave">
  {#each pictures as { name, rows } (name)}
    <li>
      <div aria-hidden="true">
        {#each rows as length, row (row)}
          <p>
            {#each { length }, index (index)}<span><Pebble {row} {index} /></span>{/each}
          </p>
        {/each}
      </div>
      <b>{name}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    container-type: inline-size;
    list-style: none;
  }

  li {
    --pebble: min(4.1cqw, 30px);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px 16px;
    padding: min(3.4cqw, 1.8svh) 2px;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--tray);
    font-family: var(--serif);
  }

  ul:not(.small) li:first-child {
    display: flex;
    align-items: center;
    grid-column: 1 / -1;
    padding-inline: 12px;
  }

  p {
    display: flex;
    justify-content: center;
  }

  span {
    width: var(--pebble);
  }

  .small {
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;
    margin-bottom: 4px;
  }

  .small li {
    --pebble: 1.85cqw;
    align-content: end;
    gap: 0;
    padding: 3px 0 0;
    border-radius: 8px;
    font-size: min(4cqw, 1.125rem);
    white-space: nowrap;
  }

  /* Beside the table, they have more height than width. */
  @media (--broad), (--sideways) {
    .small {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    .small li {
      --pebble: 3.2cqw;
      font-size: 5.5cqw;
    }
  }

  @media (--sideways) {
    ul:not(.small) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    ul:not(.small) li {
      --pebble: 2.1cqw;
    }
  }
</style>
