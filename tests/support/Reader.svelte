<!-- @component Calls `setUp` as a component's script would, and shows what each of `reads` gives. -->
<script lang="ts">
  import { untrack } from 'svelte';

  let { setUp = () => {}, reads = [] } = $props();

  untrack(() => setUp());
</script>

{#each reads as read, index (index)}<output>{read()}</output>{/each}
