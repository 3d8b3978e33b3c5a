<!-- @component The four cards, with what is typed in them kept in the address. -->
<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { mirrorFragment } from '$lib/links/address.svelte';
  import { damageWords } from '$lib/links/parts';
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
  let problems = $state<string[]>([]);

  function open(address: string): boolean {
    const link = readLink(address);
    // Back restores the scroll itself, and then the card has not changed.
    if (link.typed && link.card !== card) document.getElementById(link.card)?.scrollIntoView();
    ({ card, problems } = link);
    // A plain anchor keeps what was typed.
    typed = link.typed ?? typed;
    return !link.typed && problems.length === 0 && writeLink('', typed) !== '#';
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

<Notice text={damageWords(problems)} ondismiss={() => (problems = [])} />
<div class="follows-link" {oninput}>
  {#each Object.entries(CARDS) as [id, Inside] (id)}
    <Card {id} prose={prose[id]}><Inside bind:typed /></Card>
  {/each}
</div>
