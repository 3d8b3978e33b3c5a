<!-- @component The words of each card. -->
<script lang="ts" module>
  const CARDS = {
    'nim-sum': {
      name: 'Nim-sum',
      source: 'Bouton, 1901',
      headline: 'Add in binary, and drop the carries.',
      related: ['sprague-grundy', 'nimbers'],
    },
    'sprague-grundy': {
      name: 'Sprague–Grundy values',
      source: 'Sprague, 1935 · Grundy, 1939',
      headline: 'Every game like this is Nim in disguise.',
      related: ['nim-sum', 'nimbers'],
    },
    nimbers: {
      name: 'Nimber multiplication',
      source: 'Conway, 1976',
      headline: 'Heaps can be multiplied, too.',
      related: ['nim-sum', 'sprague-grundy'],
    },
    luck: {
      name: 'When you do need luck',
      source: 'von Neumann, 1928 · Nash, 1950',
      headline: 'When choices are secret, toss a coin.',
      related: ['nim-sum', 'sprague-grundy'],
    },
  } as const;

  export type CardId = keyof typeof CARDS;
</script>

<script lang="ts">
  let { id }: { id: CardId } = $props();

  const card = $derived(CARDS[id]);
</script>

<div>
  <p class="label">{card.source}</p>
  <h2 id="{id}-name"><a href="#{id}">{card.name}</a></h2>
  <p class="headline">{card.headline}</p>
</div>
{#if id === 'nim-sum'}
  <p>
    Write the rows in binary and add each column alone: an odd number of 1s gives 1, and an even
    number gives 0. The result is the nim-sum, written ⊕ or xor. When it is zero, the next player
    cannot force a win. When it is not, some move makes it zero.
  </p>
  <p>
    Nobody knows where the game began. Its name probably comes from the German <i lang="de">
      nimm
    </i>, “take”.
  </p>
{:else if id === 'sprague-grundy'}
  <p>
    Take any finite game that is impartial, meaning that both players have the same moves, and is
    won by the last move. Give each position the smallest whole number, from 0 up, that none of its
    successors has: the <i>mex</i>. The position then plays like a Nim heap of that size.
  </p>
  <p>
    A value of 0 makes a <i>P-position</i>, won by the previous player. Any other value makes an
    <i>N-position</i>, won by the next player.
  </p>
  <p>
    Try it on heaps where only certain takes are allowed. With several heaps, xor their values, and
    move so that the result is zero.
  </p>
{:else if id === 'nimbers'}
  <p>
    There is a product, ⊗, that goes with the nim-sum as ordinary multiplication goes with addition.
    Together they make the whole numbers a field: you can divide by anything but zero. The results
    are strange: 2&nbsp;⊗&nbsp;2&nbsp;=&nbsp;3.
  </p>
  <p>
    <strong>The rule:</strong> a⊗b is the least number not of the form a′⊗b&nbsp;⊕&nbsp;a⊗b′&nbsp;⊕&nbsp;a′⊗b′,
    for a′&nbsp;&lt;&nbsp;a and b′&nbsp;&lt;&nbsp;b.
  </p>
  <p>
    The numbers below 2, below 4 and below 16 each make a field of their own. In the table these are
    the amber corner, that with the coral, and the whole square: no product leaves its subfield.
  </p>
{:else}
  <p>
    Nim hides nothing, so a best move always exists. When two players choose at the same moment, any
    fixed choice may be exploitable, and the best plan can be to mix at random. An <i>
      equilibrium
    </i> is a pair of plans where neither player gains by being the only one to change.
  </p>
  <p>
    <strong>The minimax theorem</strong> (von Neumann): in a finite, two-player, zero-sum game, with mixing
    allowed, there is one value that the first player can secure on average and the second can hold them
    to.
  </p>
  <p>
    <strong>Nash’s theorem:</strong> every finite game has an equilibrium in mixed strategies. It promises
    only that one exists, not that it is unique or good: the prisoners would both do better by cooperating.
  </p>
{/if}
<p class="aside cluster">
  See also {#each card.related as other (other)}<a href="#{other}">{CARDS[other].name}</a>{/each}
</p>

<style>
  h2 {
    margin: 2px 0;
    font-size: 1.5rem;
  }

  h2 a {
    color: inherit;
    text-decoration: none;
  }

  .headline {
    color: var(--accent);
    font: italic 1.0625rem / 1.4 var(--serif);
  }
</style>
