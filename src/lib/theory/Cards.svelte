<!-- @component The four cards, with what is typed in them kept in the address. -->
<script lang="ts">
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { bringIntoView } from '$lib/ui/attention';
  import Notice from '$lib/ui/Notice.svelte';
  import Card from './Card.svelte';
  import GrundyCard from './GrundyCard.svelte';
  import LuckCard from './LuckCard.svelte';
  import NimberCard from './NimberCard.svelte';
  import NimSumCard from './NimSumCard.svelte';
  import { readLink, UNTYPED, writeLink } from '$lib/links/theory';

  let { prose }: { prose: Record<string, string> } = $props();

  const CARDS = {
    'nim-sum': NimSumCard,
    'sprague-grundy': GrundyCard,
    nimbers: NimberCard,
    luck: LuckCard,
  };

  let typed = $state({ ...UNTYPED });
  let card = $state('');

  function open(address: string): { problems: string[]; rewrite: boolean } {
    const link = readLink(address);
    // Back restores the scroll itself, and then the card has not changed.
    if (link.typed && link.card !== card)
      bringIntoView(document.getElementById(link.card), 'start');
    card = link.card;
    // A plain anchor keeps what was typed.
    typed = link.typed ?? typed;
    return { problems: link.problems, rewrite: !link.typed && writeLink('', typed) !== '#' };
  }

  // A shared link opens at the card that was last typed in.
  function oninput({ target }: Event): void {
    card = (target instanceof Element && target.closest('section')?.id) || card;
    damage.dismiss();
  }

  function onclick({ target }: Event): void {
    if (target instanceof Element && target.closest('button')) damage.dismiss();
  }

  const damage = mirrorFragment({
    current: () => writeLink(card, typed),
    open,
  });
</script>

<Notice text={damage.notice} ondismiss={damage.dismiss} />
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it only hears its controls) -->
<div class="follows-link" {oninput} {onclick}>
  {#each Object.entries(CARDS) as [id, Inside] (id)}
    <Card {id} prose={prose[id]}><Inside bind:typed /></Card>
  {/each}
</div>
