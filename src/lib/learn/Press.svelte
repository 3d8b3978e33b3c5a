<!-- @component One of a task's buttons. It ignores a press for a moment after any other, but keeps its look. -->
<script lang="ts">
  import Text from '$lib/ui/Text.svelte';
  import type { CourseProps } from './machine';
  import type { Button } from './tasks/view';

  interface Props extends CourseProps {
    button: Button;
    look?: string;
    /** Takes focus when whatever had it goes. */
    main?: boolean;
  }

  let { course, send, button, look = 'button', main }: Props = $props();

  const press = $derived({ type: 'PRESS', event: button.event } as const);
</script>

<button
  class={[look, { primary: button.primary, settling: !button.disabled }]}
  data-main={main || undefined}
  aria-pressed={button.pressed}
  aria-disabled={!course.can(press) || button.disabled}
  onclick={() => button.disabled || send(press)}
>
  <Text value={button.label} />
</button>
