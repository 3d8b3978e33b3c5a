<!-- @component Words in which each xor stays on one line, if any line can hold it. -->
<script lang="ts">
  import { SUM } from './sum';

  let { text }: { text: string } = $props();
</script>

<!-- Keyed for the reason given in Text.svelte. -->
{#key text}
  <span>
    {#each text.split(SUM) as piece, index (index)}
      {#if index % 2}<span class="sum">{piece}</span>{:else}{piece}{/if}
    {/each}
  </span>
{/key}
