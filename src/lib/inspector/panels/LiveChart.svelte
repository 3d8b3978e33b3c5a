<!-- @component The running chart, in its pane or, for Detail, whole in the whole window. -->
<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { ComponentProps } from 'svelte';
  import Pane from './Pane.svelte';

  let {
    onpress,
    ...pane
  }: Omit<ComponentProps<typeof Pane>, 'onpress'> & { onpress: (id: string) => void } = $props();

  let detail = $state(false);
  let opener: HTMLElement;

  function showDetail(): void {
    // A dialog gives focus back to what had it, and the pane is about to go.
    opener.focus({ preventScroll: true });
    detail = true;
  }

  function press(id: string, closed: boolean): void {
    if (closed) {
      pane.onchoose(id);
      return showDetail();
    }
    // The code is on the page, behind Detail.
    if (!(id in pane.marks.open)) detail = false;
    onpress(id);
  }
</script>

<div class="head">
  <p>
    Press a green event to send it, or any other part to see its code. <span>
      ✓ and ✗ give a guard’s value now; in grey, its last answer.
    </span>
  </p>
  <button class="button" onclick={showDetail} bind:this={opener}>Detail</button>
</div>
{#if detail}
  <Dialog title="Detail" full --widest="100%" --readable="1" onclose={() => (detail = false)}>
    <Pane {...pane} drawings={[pane.drawings[0]]} onpress={press} />
  </Dialog>
{:else}
  <Pane {...pane} onpress={press} />
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.1;
  }

  span {
    display: none;

    @media (--broad) {
      display: block;
    }
  }

  .button {
    flex: none;
    min-height: 28px;
    padding: 0 10px;
    border-radius: 8px;
    color: var(--ink);
  }
</style>
