<script lang="ts">
  import { replaceState } from '$app/navigation';
  import Head from '$lib/shell/Head.svelte';
  import NeedsScript from '$lib/shell/NeedsScript.svelte';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import Card from '$lib/theory/Card.svelte';
  import GrundyCard from '$lib/theory/GrundyCard.svelte';
  import LuckCard from '$lib/theory/LuckCard.svelte';
  import NimberCard from '$lib/theory/NimberCard.svelte';
  import NimSumCard from '$lib/theory/NimSumCard.svelte';
  import { readLink, UNTYPED, writeLink } from '$lib/links/theory';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const CARDS = {
    'nim-sum': NimSumCard,
    'sprague-grundy': GrundyCard,
    nimbers: NimberCard,
    luck: LuckCard,
  };

  let typed = $state({ ...UNTYPED });
  let card = $state('');

  function open(address: string): boolean {
    const link = readLink(address);
    // Back restores the scroll itself, and then the card has not changed.
    if (link.typed && link.card !== card) document.getElementById(link.card)?.scrollIntoView();
    card = link.card;
    // A plain anchor keeps what was typed.
    typed = link.typed ?? typed;
    return !link.typed && writeLink('', typed) !== '#';
  }

  // A shared link opens at the card that was last typed in.
  function oninput({ target }: Event): void {
    card = (target instanceof Element && target.closest('section')?.id) || card;
  }

  mirrorFragment({
    current: () => writeLink(card, typed),
    open,
    change: replaceState,
  });
</script>

<Head title="Theory · Nim" description="The mathematics around Nim, in four cards." />
<NeedsScript what="Trying your own numbers" />

<div class="follows-link" {oninput}>
  {#each Object.entries(CARDS) as [id, Inside] (id)}
    <Card {id} prose={data.prose[id]}><Inside bind:typed /></Card>
  {/each}
</div>
