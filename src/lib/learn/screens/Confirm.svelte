<!-- @component A button that erases something. It says what will go, and asks first. -->
<script lang="ts">
  import { dropSecondPress } from '$lib/ui/double-press';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    look: string;
    onconfirm: (click: MouseEvent) => void;
    /** What will go. */
    children: Snippet;
  }

  let { label, look, onconfirm, children }: Props = $props();

  let asking = $state(false);

  function ask(click: MouseEvent): void {
    dropSecondPress(click);
    asking = true;
  }

  function confirm(click: MouseEvent): void {
    dropSecondPress(click);
    asking = false;
    onconfirm(click);
  }
</script>

<button class={look} onclick={ask}>{label}</button>
{#if asking}
  <Dialog title="{label}?" dismiss="Cancel" onclose={() => (asking = false)}>
    <p>{@render children()}</p>
    <button class="button primary" onclick={confirm}>{label}</button>
  </Dialog>
{/if}
