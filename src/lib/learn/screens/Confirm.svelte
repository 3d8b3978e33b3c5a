<!-- @component A button that erases something. It says what will go, and asks first. -->
<script lang="ts">
  import { once } from '$lib/ui/double-press';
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

  function confirm(click: MouseEvent): void {
    asking = false;
    onconfirm(click);
  }
</script>

<button class={look} onclick={once(() => (asking = true))}>{label}</button>
{#if asking}
  <Dialog title="{label}?" dismiss="Cancel" onclose={() => (asking = false)}>
    <p>{@render children()}</p>
    <button class="button primary" onclick={once(confirm)}>{label}</button>
  </Dialog>
{/if}
