<!-- @component A button that copies text, or shows it where the clipboard is refused. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';
  import Text from './Text.svelte';

  let { label, text }: { label: string; text: string } = $props();

  let copied = $state<string>();
  let refused = $state(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      refused = true;
    }
  }
</script>

<button class="button small" onclick={copy}>{label}</button>
<span class="aside" role="status"><Text value={copied === text ? 'Copied' : ''} /></span>
{#if refused}
  <Dialog title={label} onclose={() => (refused = false)}>
    <p>The browser would not copy from here. Select this and copy it yourself:</p>
    <code>{text}</code>
  </Dialog>
{/if}

<style>
  code {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    user-select: all;
    -webkit-user-select: all;
  }
</style>
