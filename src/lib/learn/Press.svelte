<!-- @component One of a task's buttons. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import type { Button, Intent } from './tasks/view';

  interface Props {
    button: Button;
    /** False for a moment after any press. The button keeps its look meanwhile. */
    accepts: (event: Intent) => boolean;
    onpress: (event: Intent) => void;
    look?: string;
    /** Takes focus when whatever had it goes. */
    main?: boolean;
  }

  let { button, accepts, onpress, look = 'button', main }: Props = $props();
</script>

<button
  class={[look, { primary: button.primary, settling: !button.disabled }]}
  data-main={main || undefined}
  aria-pressed={button.pressed}
  aria-disabled={!accepts(button.event) || button.disabled}
  onclick={() => button.disabled || onpress(button.event)}
>
  <Text value={button.label} />
</button>
