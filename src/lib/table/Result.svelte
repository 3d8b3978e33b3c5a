<!-- @component A game's result, laid over the emptied tray. It takes the tray's size, so no button moves. -->
<script lang="ts">
  import type { Ending } from '$lib/game/ending';
  import type { Snippet } from 'svelte';
  import Cairn from './Cairn.svelte';

  interface Props {
    kind: Ending['kind'];
    headline: string;
    detail: string;
    /** The next thing to do, as a button. */
    main?: Snippet;
    /** Links and buttons that matter less. */
    children?: Snippet;
  }

  let { kind, headline, detail, main, children }: Props = $props();
</script>

<section class="result {kind}" id="result" aria-label="Result">
  <div>
    <div class="picture"><Cairn {kind} /></div>
    <h2>{headline}</h2>
    <p class="detail">{detail}</p>
    {#if main}<p class="main">{@render main()}</p>{/if}
    <p class="offers">{@render children?.()}</p>
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: hidden;
    border-radius: inherit;
    animation: appear 300ms ease-out;
  }

  .best-win {
    background: radial-gradient(
      90% 80% at 50% 30%,
      color-mix(in srgb, var(--amber) 28%, transparent),
      transparent
    );
  }

  /* Large text grows as far as the tray has room. */
  section > div {
    display: grid;
    place-content: center;
    justify-items: center;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
    padding: 2cqh 8px 0;
    font-size: min(max(0.9375rem, 3.8cqh), 7.4cqw, 7.4cqh);
    text-align: center;
  }

  .picture {
    display: grid;
    margin-bottom: 1.5cqh;
    font-size: 18cqh;
  }

  .best-win .picture {
    margin-top: 8cqh;
    font-size: 16cqh;
  }

  /* Very large text needs the picture's room. */
  @media (--cramped) {
    .picture {
      display: none;
    }
  }

  h2 {
    font-size: min(14cqh, 12cqw);
    line-height: 1.1;
  }

  .detail {
    color: var(--muted);
  }

  .main {
    display: grid;
    width: min(100% - 24px, 17.5em);
    min-height: max(48px, 2.9em);
    margin-top: 3cqh;
    font-size: 1.07em;
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2em;
    font-size: 0.93em;
    font-weight: 600;
    line-height: max(32px, min(13cqh, 44px));
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
