<!-- @component One of a task's buttons. -->
<script lang="ts">
  import { dropSecondPress } from '$lib/ui/double-press';
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from '../flow/machine';
  import { eventFor } from '../flow/view';
  import type { Button } from '../tasks/view';

  interface Props extends Pick<CourseProps, 'send'> {
    button: Button;
    look?: string;
    /** Takes focus when whatever had it goes. */
    main?: boolean;
  }

  let { send, button, look = 'button', main }: Props = $props();

  function onclick(click: MouseEvent): void {
    if (button.disabled) return;
    // Only a switch keeps its job after a press.
    if (button.pressed === undefined) dropSecondPress(click);
    send(eventFor(button.event));
  }
</script>

<button
  class={[look, { primary: button.primary }]}
  data-main={main || undefined}
  aria-pressed={button.pressed}
  aria-disabled={Boolean(button.disabled)}
  {onclick}
>
  <Text value={button.label} />
</button>
