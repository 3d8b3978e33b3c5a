<!-- @component One <nim-game>, used as any host would use it. -->
<script lang="ts">
  import { dev } from '$app/environment';
  import type { GameResult } from '$lib/embed/protocol';
  import { onMount } from 'svelte';

  interface Props {
    name: string;
    compact?: boolean;
    onresult: (result: GameResult) => void;
    oninstall: () => void;
  }

  let { name, compact, onresult, oninstall }: Props = $props();

  let element: HTMLElement;

  // No worker serves a sandboxed frame. With the server out of reach, this page lets its
  // frames, which are its own site, keep their origin. The worker leaves HEAD requests alone.
  onMount(async () => {
    const online = await fetch('./embed.js', {
      method: 'HEAD',
      cache: 'no-store',
      mode: 'no-cors',
    }).then(
      ({ status }) => status < 500,
      () => window.origin === 'null',
    );
    await customElements.whenDefined('nim-game');
    const frame = element.shadowRoot?.querySelector('iframe');
    // The dev server's modules cannot load in a sandbox either.
    if ((online && !dev) || !frame) return;
    frame.sandbox.add('allow-same-origin');
    // A new sandbox applies only to a newly inserted frame.
    element.shadowRoot?.append(frame);
  });
</script>

<section aria-label={name}>
  <h2 class="label">{name}</h2>
  <nim-game
    compact={compact ? '' : undefined}
    bind:this={element}
    onnim-result={({ detail }: CustomEvent<GameResult>) => onresult(detail)}
    onnim-install={oninstall}
  ></nim-game>
</section>

<style>
  nim-game {
    margin-top: 6px;
    border: 1px solid var(--line);
    border-radius: 18px;
  }
</style>
